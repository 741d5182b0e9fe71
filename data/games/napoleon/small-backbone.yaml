name: Small Backbone
also: [Backbone]
extends: backbone
about: Backbone with nine cards in each reserve instead of eleven.
statistics-from: aisleriot:backbone
reserve: {deal: [9, 9, 1]}
