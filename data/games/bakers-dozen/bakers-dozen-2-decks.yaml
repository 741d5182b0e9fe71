name: Baker's Dozen (2 Decks)
extends: bakers-dozen
about: Baker's Dozen with two decks and twenty-six piles.
decks: 2
tableau: {piles: 26}
