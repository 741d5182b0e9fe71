name: Octagon
extends: forty-thieves
about: Only four piles to build on, but the aces start home and there are four passes.
luck: balanced
stock: {passes: 4}
foundations:
  start: first
  suit: [clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds]
tableau: {piles: 4, deal: 5, refill: [waste, stock]}
