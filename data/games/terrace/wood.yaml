name: Wood
extends: blondes-and-brunettes
about: Blondes and Brunettes in which spaces wait for a waste card of your choosing.
waste: {refill: none}
tableau: {refill: none, space-from: waste}
