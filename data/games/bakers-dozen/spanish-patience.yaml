name: Spanish Patience
extends: bakers-dozen
about: Baker's Dozen with the foundations built in alternate colours.
statistics-from: kpat:21
foundations: {build: up alternate-color}
