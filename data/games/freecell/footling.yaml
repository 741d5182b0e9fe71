name: Footling
extends: relaxed-freecell
about: One foundation takes all the aces, then all the twos, and so on up.
luck: mostly-skill
foundations:
  piles: 1
  order: A A A A 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 J J J J Q Q Q Q K K K K
  build: any-suit
  take-back: no
