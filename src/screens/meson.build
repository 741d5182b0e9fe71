screens_dep = declare_dependency(
  link_with: static_library('screens', 'lucie-screen-stack.c', dependencies: glib_dep),
  include_directories: '.',
  dependencies: glib_dep,
)
