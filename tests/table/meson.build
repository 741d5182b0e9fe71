executable('contact-sheet', 'contact-sheet.c', dependencies: [table_dep, modules_dep])

table_test_dep = declare_dependency(
  link_with: static_library('table-test', 'lucie-test-games.c', 'lucie-test-table.c',
    dependencies: [table_dep, modules_dep, test_main_dep],
  ),
  dependencies: [table_dep, modules_dep, test_main_dep],
)

foreach name : ['layout', 'scene']
  test('table-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: table_test_dep),
  )
endforeach

foreach name, screen : {'table': '3840x2160', 'access': '1280x720'}
  test(name, find_program('../window/with-display'),
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: table_test_dep),
    env: {'LUCIE_TEST_SCREEN': screen},
    timeout: 120,
  )
endforeach
