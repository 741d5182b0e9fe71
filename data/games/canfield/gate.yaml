name: Gate
family: Canfield
about: Eight rails between two posts, which fill each space as it opens.
luck: balanced
stock: {passes: 1}
foundations: {first: A, build: up same-suit}
tableau: {piles: 8, deal: 1, build: down alternate-color, move: run, refill: [reserve, waste]}
reserve: {piles: 2, deal: 5, fan: down}
layout: |
  s w . . f f f f . .
  r t* r
