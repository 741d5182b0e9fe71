# A file NAME.c for each, defining LUCIE_BUILTIN_MODULES(NAME).
module_names = [
  'three_shuffles_and_a_draw',
]
