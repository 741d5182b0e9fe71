if not get_option('window')
  subdir_done()
endif

gnome = import('gnome')
i18n = import('i18n')
datadir = get_option('datadir')

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: datadir / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

window_resources = gnome.compile_resources('lucie-resources', 'lucie.gresource.xml')

subdir('icons')
