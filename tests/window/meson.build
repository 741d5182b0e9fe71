test('shelves', executable('test-shelves', 'test-shelves.c',
  dependencies: [window_dep, test_main_dep],
))
