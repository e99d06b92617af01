# The icon is built in too, for running uninstalled.
app_resources = gnome.compile_resources(
  'app-resources',
  configure_file(input: 'app.gresource.xml.in', output: '@BASENAME@', configuration: names),
  source_dir: ['.', '../../data/icons'],
  c_name: 'tf_app',
)

twofold = executable(
  'twofold',
  'main.c',
  'tf-about-dialog.c',
  'tf-application.c',
  'tf-backup-dialogs.c',
  'tf-command-line.c',
  'tf-copying.c',
  'tf-help-dialog.c',
  'tf-messages.c',
  'tf-preferences.c',
  'tf-shortcuts-dialog.c',
  'tf-text-dialog.c',
  'tf-toast-placement.c',
  'tf-transfers.c',
  'tf-window.c',
  app_resources,
  dependencies: view_dep,
  install: true,
)
