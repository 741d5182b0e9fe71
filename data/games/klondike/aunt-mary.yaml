name: Aunt Mary
extends: klondike
about: A square of thirty-six cards, half of it hidden, and only one pass through the stock.
statistics-from: aisleriot:aunt_mary
stock: {passes: 1}
tableau: {deal: [6 x6], face-up: [6, 5, 4, 3, 2, 1]}
