name: Private Lane
extends: streets-and-alleys
also: [Fastness]
about: Streets and Alleys with two free cells.
cells: {piles: 2}
