name: Lucky Piles
extends: fan
about: Thirteen fans of four, built up or down in suit.
tableau: {piles: 13, deal: 4, fan: right, columns: 5, build: up-or-down same-suit}
