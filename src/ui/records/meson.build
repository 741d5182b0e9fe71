records_dep = declare_dependency(
  link_with: static_library('records',
    'lucie-graphs.c',
    'lucie-history-screen.c',
    'lucie-records.c',
    'lucie-replay-screen.c',
    'lucie-statistics-screen.c',
    'lucie-summary.c',
    dependencies: [page_dep, store_dep],
  ),
  include_directories: '.',
  dependencies: [page_dep, store_dep],
)
