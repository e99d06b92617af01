subdir('icons')

names = { 'APP_ID': app_id, 'APP_PATH': app_path }

schema = configure_file(
  input: 'twofold.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder. gnome.compile_schemas() would look in the source folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(glib_compile_schemas: true)
