formats_deps = [core_dep, gio, dependency('gio-unix-2.0')]

formats = static_library(
  'formats',
  'tf-board-text.c',
  'tf-format-load.c',
  'tf-format-save.c',
  'tf-format-error.c',
  'tf-format.c',
  'tf-gnome-save.c',
  'tf-gnome-scores.c',
  'tf-lines.c',
  'tf-native-print.c',
  'tf-native.c',
  'tf-path.c',
  'tf-verse-old.c',
  'tf-verse-reader.c',
  'tf-verse.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats,
  include_directories: '.',
  dependencies: formats_deps,
)
