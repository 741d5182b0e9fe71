# The store as players meet it: through the command line and the window.

test('cli-records',
  executable('test-cli-records', 'test-cli-records.c',
    dependencies: [test_cli_dep, test_store_dep],
  ),
  depends: lucie_cli,
)

if get_option('window')
  # The whole program, which looks for its schema beside itself.
  schema_for_records = custom_target('schema', kwargs: schema_recipe)

  test('window-records', find_program('../window/with-display'),
    args: executable('test-window-records', 'test-window-records.c',
      include_directories: '../window',
      dependencies: [driver_dep, test_store_dep],
      link_depends: schema_for_records,
    ),
    timeout: 600,
  )

  executable('bench-saving', 'bench-saving.c',
    dependencies: [records_dep, window_dep],
    link_depends: schema_for_records,
    build_by_default: false,
  )
endif
