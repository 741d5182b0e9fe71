oracle_dep = declare_dependency(
  link_with: static_library('oracle', 'lucie-oracle.c',
    c_args: '-DWINS_PATH="@0@"'.format(meson.current_source_dir() / 'wins.tsv'),
    dependencies: [modules_dep, solver_dep, test_main_dep],
  ),
  dependencies: [modules_dep, solver_dep, test_main_dep],
)
foreach name : ['solver', 'pruning', 'advisor']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: oracle_dep),
    env: { 'XDG_DATA_HOME': meson.current_build_dir() }, timeout: 300)
endforeach
