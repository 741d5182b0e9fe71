name: Perpetual Motion
also: [First Law, Narcotic]
family: Removal
about: Deal four piles again and again, stacking equal ranks until each four comes together.
luck: mostly-luck
statistics-from: aisleriot:first_law
stock: {to: tableau, passes: uncounted}
foundations: {piles: 1, first: any, build: same-rank, takes: 4, holds: 52}
tableau: {piles: 4, deal: 1, build: same-rank, move: run, empty: none}
