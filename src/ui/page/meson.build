page_dep = declare_dependency(
  link_with: static_library('page',
    'lucie-page.c',
    'lucie-question.c',
    'lucie-shell.c',
    dependencies: [adwaita_dep, engine_dep, screens_dep],
  ),
  include_directories: '.',
  dependencies: [adwaita_dep, engine_dep, screens_dep],
)
