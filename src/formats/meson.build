formats_deps = [core_dep, gio]

formats = static_library(
  'formats',
  'tf-format-file.c',
  'tf-format.c',
  'tf-gnome-save.c',
  'tf-gnome-scores.c',
  'tf-lines.c',
  'tf-native-print.c',
  'tf-native.c',
  'tf-verse.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats,
  include_directories: '.',
  dependencies: formats_deps,
)
