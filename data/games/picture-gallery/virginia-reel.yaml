name: Virginia Reel
extends: royal-parade
about: Royal Parade with one pile of each row started, but no deal until every gap is filled.
luck: mostly-skill
stock: {deals-when: reserve has no space}
tableau: {refill: none}
top reserve: {start: [first, none x7], deal: [0, 1 x7]}
middle reserve: {start: [first, none x7], deal: [0, 1 x7]}
bottom reserve: {start: [first, none x7], deal: [0, 1 x7]}
