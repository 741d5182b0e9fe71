name: Fortress
family: Beleaguered Castle
about: Ten open rows built up or down in suit, one card at a time.
luck: all-skill
statistics-from: aisleriot:fortress
foundations: {first: A, build: up same-suit}
tableau: {deal: [6 x2, 5 x8], build: up-or-down same-suit}
