test_store_dep = declare_dependency(
  link_with: static_library('test-store', 'lucie-test-store.c',
    dependencies: [store_dep, test_main_dep],
  ),
  include_directories: '.',
  dependencies: [store_dep, test_main_dep],
)

foreach name : ['session', 'records', 'faults', 'import']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_store_dep))
endforeach

test('transcripts', executable('test-transcripts', 'test-transcripts.c',
  dependencies: [modules_dep, test_store_dep],
))

# It holds the writer to a deadline, so it has the machine to itself.
test('kill', executable('test-kill', 'test-kill.c', dependencies: test_store_dep),
  is_parallel: false,
)
