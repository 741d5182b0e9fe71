name: Falling Star
extends: blondes-and-brunettes
about: Blondes and Brunettes with an eleventh card on the terrace.
reserve: {deal: 11}
