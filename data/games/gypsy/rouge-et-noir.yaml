name: Rouge et Noir
family: Gypsy
about: Half the pack goes home card by card and half in whole runs, all in alternate colours.
luck: mostly-skill
decks: 2
stock: {to: tableau}
foundations: {piles: 4, first: A, build: up alternate-color, take-back: no}
run-foundations: {piles: 4, takes: 13, build: down alternate-color}
tableau:
  deal: [8, 7, 6, 5, 4, 3, 2, 1, 1, 0]
  face-up: top
  build: down alternate-color
  move: run
  empty: K
