name: Imperial Guards
extends: miss-milligan
about: Miss Milligan with any card allowed into a space.
tableau: {empty: any}
