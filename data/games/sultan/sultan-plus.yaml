name: Sultan +
also: [Sultan Plus]
extends: sultan
about: Sultan with a longer divan of eight cards.
variant-of: sultan
variant: Eight in the divan
tableau: {piles: 8}
layout: |
  t1 _ f1 f9 f2 _ t5
  t2 _ f3 f5 f4 _ t6
  t3 _ f7 f6 f8 _ t7
  t4 _ _  s  w _ _ t8
