name: Sultan
also: [Emperor of Germany, Sultan of Turkey]
family: Sultan
about: Surround the king of hearts with his eight queens, helped by a divan on either side.
luck: mostly-luck
decks: 2
variant: Six in the divan
stock: {passes: 3}
foundations:
  piles: 9
  start: [KC x2, KS x2, KH x2, KD x2, AH]
  holds: [13 x4, 1, 13 x3, 12]
  take-back: no
tableau: {piles: 6, deal: 1, holds: 1}
layout: |
  s _ t _ f1 f9 f2 _ t
  w _ t _ f3 f5 f4 _ t
  . _ t _ f7 f6 f8 _ t
