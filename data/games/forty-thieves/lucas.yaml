name: Lucas
extends: waning-moon
about: Forty Thieves with thirteen columns and whole runs moving.
tableau: {move: run}
