subdir('icons')
subdir('weights')

names = {
  'APP_ID': app_id,
  'APP_PATH': app_path,
  'BINDIR': bindir,
  'VERSION': meson.project_version(),
}
po_dir = meson.project_source_root() / 'po'

schema = configure_file(
  input: 'twofold.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: schemadir,
)

# For running from the build folder. gnome.compile_schemas() would look in the source folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

desktop_entry = i18n.merge_file(
  input: configure_file(input: 'twofold.desktop.in', output: '@PLAINNAME@', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'twofold.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_types = i18n.merge_file(
  input: configure_file(input: 'twofold.mime.xml.in', output: '@PLAINNAME@', configuration: names),
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

man_pages = []
foreach page : ['twofold.6.in', 'twofold-cli.6.in']
  man_pages += configure_file(input: 'man' / page, output: '@BASENAME@', configuration: names)
endforeach
install_man(man_pages)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
