name: Stronghold
extends: streets-and-alleys
about: Streets and Alleys with one free cell.
luck: all-skill
statistics-from: kpat:45
cells: {piles: 1}
