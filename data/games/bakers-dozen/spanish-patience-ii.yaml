name: Spanish Patience II
extends: portuguese-solitaire
about: Thirteen open piles built in any suit, with any card allowed into a space.
tableau: {empty: any}
