controller_deps = [library_dep, gtk, libm]

controller = static_library(
  'controller',
  'tf-backup-controller.c',
  'tf-commands.c',
  'tf-controller.c',
  'tf-copy-controller.c',
  'tf-drill-controller.c',
  'tf-editor-controller.c',
  'tf-file-loader.c',
  'tf-follow-controller.c',
  'tf-game-controller.c',
  'tf-import-export.c',
  'tf-keys.c',
  'tf-lesson-progress.c',
  'tf-library-controller.c',
  'tf-main-menu.c',
  'tf-review-controller.c',
  'tf-swipes.c',
  dependencies: controller_deps,
)

controller_dep = declare_dependency(
  link_with: controller,
  include_directories: '.',
  dependencies: controller_deps,
)
