name: Double Bisley
extends: bisley
about: Bisley with two decks and twenty-four piles.
decks: 2
foundations:
  piles: 16
  start: [A, none, A, none, A, none, A, none, A, none, A, none, A, none, A, none]
  first: [A, K, A, K, A, K, A, K, A, K, A, K, A, K, A, K]
  build: [up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit, up same-suit, down same-suit]
tableau: {piles: 24, columns: 12}
