name: Zerline (3 Decks)
extends: zerline
about: Zerline with three decks and room for six cards in the side pile.
decks: 3
foundations:
  suit: [clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds]
reserve: {holds: 6}
