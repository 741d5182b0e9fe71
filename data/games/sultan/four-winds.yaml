name: Four Winds
family: Sultan
about: Each point of the compass has four places, which take back only cards of its own suit.
luck: balanced
stock: {passes: 2}
foundations: {start: first, take-back: no}
tableau: {piles: 16, deal: 1, suit: each, holds: 1}
layout: |
  t1 t9-12  t5 | _ s w
  t2 . _ f3 _ . t6 |
  ~ . f1 . . f2 |
  ~ t3 . _ f4 _ . t7 |
  t4 t13-16 t8 |
