name: Intrigue
family: Sultan
about: Each queen starts a new column as you deal, while the sixes build up and the fives down.
luck: balanced
decks: 2
stock: {to: tableau}
six foundations: {first: 6, build: up, holds: 6, take-back: no}
five foundations: {first: 5, build: down, holds: 6, take-back: no}
tableau:
  piles: 8
  start: [Q, none x7]
  split-at: queens
  keeps: 1
  # Once the deal is over, a bare queen takes any one card.
  build: anything
  holds: 2
  empty: none
  takes-when: stock is empty
  fan: down
win: [stock is empty, foundations are full]
layout: |
  s _ f*8
  . _ f*8
  . _ t*8
