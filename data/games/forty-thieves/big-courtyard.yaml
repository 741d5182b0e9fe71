name: Big Courtyard
extends: courtyard
about: Courtyard with three decks.
decks: 3
