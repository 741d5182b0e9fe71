name: Bisley 13
extends: bisley
about: Bisley in its older layout of thirteen piles, four of them a card short.
tableau: {piles: 13, deal: [3 x4, 4 x9]}
