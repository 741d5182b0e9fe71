name: Portuguese Solitaire
extends: bakers-dozen
about: Baker's Dozen with the kings left where they fall, and allowed into spaces.
statistics-from: kpat:23
tableau: {sink: default, empty: K}
