installed_targets = [lucie_cli, public_header, public_library, rules_schema, translations]
if get_option('window')
  installed_targets += [lucie, desktop_file, metainfo_file]
endif

test('install',
  executable('test-install', 'test-install.c',
    c_args: [
      '-DLUCIE_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
      '-DLUCIE_BUILD_DIR="@0@"'.format(meson.project_build_root()),
      '-DLUCIE_HAS_WINDOW=@0@'.format(get_option('window').to_int()),
    ],
    dependencies: test_cli_dep,
  ),
  depends: installed_targets,
  timeout: 120,
)
