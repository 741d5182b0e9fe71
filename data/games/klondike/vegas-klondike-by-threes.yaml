name: Vegas Klondike by Threes
extends: vegas-klondike
about: Klondike for Vegas stakes, drawing three cards at a time in three passes.
variant-of: klondike
variant: Vegas, draw three
stock: {draw: 3, passes: 3}
