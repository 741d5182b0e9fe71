# A file NAME.c for each, defining LUCIE_BUILTIN_MODULES(NAME).
module_names = [
  'camelot',
  'clock',
  'hamilton',
  'hit_or_miss',
  'kings_audience',
  'labyrinth',
  'poker',
  'push_pin',
  'sly_fox',
  'three_shuffles_and_a_draw',
  'treize',
  'valentine',
  'wall',
]
