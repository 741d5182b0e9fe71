# yaml-language-server: $schema=SCHEMA
#
# Play it, reloading at each save:  lucie my-game.yaml
# Find its faults:                  lucie-cli check my-game.yaml
# Read it as rules:                 lucie-cli rules my-game.yaml
# See how often it can be won:      lucie-cli odds my-game.yaml
# Put it in the chooser:            copy it to ~/.local/share/lucie/games/
#
# Every key is in keys.md, among Lucie's documents.

name: My Game
about: Build the suits up from the aces, working in six columns.
decks: 1

# The cards left after the deal. A click turns some onto the waste.
stock:
  draw: 1
  passes: 2                    # a number, or unlimited

# The game is won when every card is here.
foundations:
  first: A
  build: up same-suit

tableau:
  deal: [2, 3, 4, 5, 6, 7]     # cards for each pile; or "piles: 6" and "deal: 4"
  face-up: top                 # top, all or a number
  build: down alternate-color  # or same-suit, same-color, other-suit, any-suit
  move: run                    # top, run, or group: any card with all that lie on it
  empty: any                   # what may fill a space: any, K, none

# More piles to try:
# cells: {piles: 2}
# reserve: {deal: 13, face-up: top}
