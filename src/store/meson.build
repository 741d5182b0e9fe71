store_uses = [cards_dep, engine_dep, gio_dep, sqlite_dep, dependency('threads')]

store_dep = declare_dependency(
  link_with: static_library('store',
    'lucie-database.c',
    'lucie-encoding.c',
    'lucie-history.c',
    'lucie-import.c',
    'lucie-saved-play.c',
    'lucie-saves.c',
    'lucie-session.c',
    'lucie-shelf.c',
    'lucie-statistics.c',
    'lucie-store.c',
    'lucie-transcript.c',
    dependencies: store_uses,
  ),
  include_directories: '.',
  dependencies: store_uses,
)
