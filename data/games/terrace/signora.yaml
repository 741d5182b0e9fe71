name: Signora
extends: terrace
about: Terrace with nine cards to choose the first rank from.
tableau: {deal: [1 x9]}
