name: Three Peaks (Scored/Open)
extends: three-peaks-scored
about: Three Peaks with every card face up, and more points the longer each run lasts.
luck: mostly-skill
variant-of: three-peaks
variant: Face up, scoring runs
tableau: {face-down: 0}
