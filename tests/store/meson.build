test_store_dep = declare_dependency(
  link_with: static_library('test-store', 'lucie-test-store.c',
    c_args: '-DSTORE_FIXTURES="@0@"'.format(meson.current_source_dir()),
    dependencies: [modules_dep, store_dep, test_main_dep],
  ),
  include_directories: '.',
  dependencies: [modules_dep, store_dep, test_main_dep, test_play_dep],
)

foreach name : ['session', 'records', 'faults', 'import', 'transcripts', 'formats']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_store_dep))
endforeach

# It runs eight players at once, so it has the machine to itself.
test('kill', executable('test-kill', 'test-kill.c', dependencies: test_store_dep),
  is_parallel: false,
  env: { 'TMPDIR': '/dev/shm' }, # A kill loses nothing more there, and no disk can stall.
)
