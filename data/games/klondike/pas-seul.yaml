name: Pas Seul
extends: eastcliff
about: Six columns of a single card, and one pass to play the rest of the pack.
tableau: {piles: 6, deal: 1}
