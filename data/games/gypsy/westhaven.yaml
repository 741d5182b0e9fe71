name: Westhaven
extends: easthaven
about: Easthaven spread over ten columns, with no playing back from the foundations.
statistics-from: aisleriot:westhaven
foundations: {take-back: no}
tableau: {piles: 10}
