name: Stalactites
also: [Grampus, Old Mole]
family: FreeCell
about: Nothing is built on the columns, so two cells are all the help there is.
luck: mostly-skill
numbering: microsoft
foundations: {piles: 4, deal: 1, build: up any-suit, first: none, take-back: no}
tableau: {piles: 8, deal: 6, empty: none}
cells: {piles: 2}
