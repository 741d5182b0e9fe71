name: Siegecraft
extends: beleaguered-castle
about: Beleaguered Castle with one free cell, which opens up nearly every deal.
luck: all-skill
statistics-from: kpat:44
cells: {piles: 1}
