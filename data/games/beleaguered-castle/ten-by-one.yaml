name: Ten by One
extends: fortress
about: Fortress with one free cell.
luck: mostly-skill
cells: {piles: 1}
