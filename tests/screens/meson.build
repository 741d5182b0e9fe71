test('screens', executable('test-screens', 'test-screens.c',
  dependencies: [screens_dep, test_main_dep],
))
