engine_fixtures = static_library('engine-fixtures',
  'lucie-fixtures.c',
  'lucie-gestures.c',
  'lucie-ladder.c',
  'lucie-pairs.c',
  dependencies: [engine_dep, test_main_dep],
)
foreach name : ['engine', 'access', 'mouse', 'undo', 'input', 'outlook', 'random-play', 'diagrams']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name),
    c_args: '-DMANUAL="@0@"'.format(meson.project_source_root() / 'docs/state-machines.md'),
    link_with: engine_fixtures,
    dependencies: [name == 'random-play' ? modules_dep : engine_dep, test_main_dep],
  ), env: { 'XDG_DATA_HOME': meson.current_build_dir() }, timeout: 300)
endforeach

executable('time-engine', 'time-engine.c', dependencies: modules_dep, build_by_default: false)
