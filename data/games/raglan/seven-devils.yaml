name: Seven Devils
family: Raglan
about: A two-deck Klondike of single moves, with seven devils that can only go straight home.
luck: mostly-luck
decks: 2
stock: {draw: 1, passes: 1}
foundations: {first: A, build: up same-suit}
tableau:
  deal: [1, 2, 3, 4, 5, 6, 7]
  face-up: top
  build: down alternate-color
  from: [waste, foundations, tableau]
reserve: {piles: 7, deal: 1}
layout: |
  s w . f f f f | r r
  . . . f f f f | r r
  t t t t t t t | r r
  .             | r
