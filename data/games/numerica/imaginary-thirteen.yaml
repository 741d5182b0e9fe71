name: Imaginary Thirteen
also: [Pythagor]
extends: calculation
about: Calculation with two packs, and foundations that count in every step from one to eight.
decks: 2
foundations:
  start: [A, 2, 3, 4, 5, 6, 7, 8]
  build: [up, up by 2, up by 3, up by 4, up by 5, up by 6, up by 7, up by 8]
layout: |
  s w . f*8
  .*5 t*4
