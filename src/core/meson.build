config = configuration_data()
config.set_quoted('TF_APP_ID', app_id)
config.set_quoted('TF_DATA_DIR', pkgdatadir)
config.set_quoted('TF_DOMAIN', meson.project_name())
config.set_quoted('TF_LOCALE_DIR', localedir)
config.set_quoted('TF_SCHEMA_DIR', schemadir)
config.set_quoted('TF_VERSION', meson.project_version())
configure_file(output: 'tf-config.h', configuration: config)

core = static_library(
  'core',
  'text/tf-board-code.c',
  'text/tf-board-parse.c',
  'text/tf-locale.c',
  'text/tf-result-text.c',
  'text/tf-setup.c',
  'tf-board-edit.c',
  'tf-board.c',
  'tf-challenge.c',
  'tf-chance.c',
  'tf-error.c',
  'tf-game-info.c',
  'tf-game-kind.c',
  'tf-record.c',
  'tf-rules.c',
  'tf-slide.c',
  'tf-splits.c',
  'tf-tape.c',
  'tf-turn.c',
  'tf-variant.c',
  dependencies: glib,
)

core_dep = declare_dependency(
  link_with: core,
  include_directories: ['.', 'text'],
  dependencies: glib,
)
