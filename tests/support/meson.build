# A test program is one file that defines lucie_test_suite(), linked with this.
test_main_dep = declare_dependency(
  link_with: static_library('test-main', 'lucie-test.c', dependencies: [check_dep, glib_dep]),
  include_directories: '.',
  dependencies: [check_dep, glib_dep],
)

test_play_dep = declare_dependency(
  link_with: static_library('test-play', 'lucie-test-play.c', dependencies: engine_dep),
  include_directories: '.',
  dependencies: engine_dep,
)
