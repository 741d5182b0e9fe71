name: Bisley
family: Baker's Dozen
about: Each suit is built up from its ace and down from its king, until the two meet.
luck: mostly-skill
foundations:
  piles: 8
  start: [A, none, A, none, A, none, A, none]
  first: [A, K, A, K, A, K, A, K]
  build: [up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit]
  take-back: no
tableau:
  piles: 12
  deal: 4
  build: up-or-down same-suit
  empty: none
  fan: down
