name: Three Peaks (Scored)
extends: three-peaks
about: Three Peaks for points, where each card of an unbroken run earns more than the last.
variant-of: three-peaks
variant: Face down, scoring runs
score: {streak: 1}
