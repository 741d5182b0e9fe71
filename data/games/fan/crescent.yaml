name: Crescent
also: [La Demi-Lune]
family: Fan
about: Sixteen piles in an arc, with three chances to bring each bottom card to the top.
luck: mostly-skill
decks: 2
stock: {passes: 4}
redeal: {gather: tableau, deal: rotate}
ace-foundations: {piles: 4, start: A, build: up same-suit}
king-foundations: {piles: 4, start: K, build: down same-suit}
tableau: {piles: 16, deal: 6, build: up-or-down same-suit wrapping, empty: none}
