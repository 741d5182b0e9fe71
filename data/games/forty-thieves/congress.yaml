name: Congress
extends: diplomat
also: [President's Cabinet]
about: Eight piles flank the foundations, and every space refills from the waste.
luck: mostly-skill
foundations:
  suit: [clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds]
tableau: {deal: 1, refill: [waste, stock]}
