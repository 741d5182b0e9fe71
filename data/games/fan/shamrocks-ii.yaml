name: Shamrocks II
extends: shamrocks
about: Shamrocks with the kings moved to the bottom of their fans.
tableau: {sink: kings}
