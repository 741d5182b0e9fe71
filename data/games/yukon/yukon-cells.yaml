name: Yukon Cells
extends: yukon
about: Yukon with two free cells.
cells: {piles: 2}
