name: Three Peaks (Open)
extends: three-peaks
about: Three Peaks with every card face up, so that you can plan your runs.
luck: mostly-skill
variant-of: three-peaks
variant: Face up
tableau: {face-down: 0}
