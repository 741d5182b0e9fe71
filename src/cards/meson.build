cards_dep = declare_dependency(
  link_with: static_library('cards',
    'lucie-action.c',
    'lucie-board.c',
    'lucie-error.c',
    'lucie-position.c',
    'lucie-shuffle.c',
    'lucie-spelling.c',
    dependencies: glib_dep,
  ),
  include_directories: '.',
  dependencies: glib_dep,
)
