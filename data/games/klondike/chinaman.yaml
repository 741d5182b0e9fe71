name: Chinaman
extends: klondike
about: Build on any suit but a card's own, with two passes drawn by threes.
stock: {draw: 3, passes: 2}
tableau: {build: down other-suit}
