name: Castle of Indolence
family: Beleaguered Castle
about: Suits count for nothing, and half of the two decks waits in four reserves.
luck: mostly-skill
decks: 2
foundations: {first: A, build: up any-suit, take-back: no}
tableau: {deal: [7 x4, 6 x4], build: down any-suit}
reserve: {piles: 4, deal: 13}
