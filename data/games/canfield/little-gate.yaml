name: Little Gate
extends: gate
about: Gate with only four rails.
tableau: {piles: 4}
layout: |
  s w f f f f
  r t t t t r
