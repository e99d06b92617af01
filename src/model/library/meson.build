library_deps = [model_dep, sqlite]

game_library = static_library(
  'library',
  'tf-backlog.c',
  'tf-daily.c',
  'tf-database.c',
  'tf-game-table.c',
  'tf-gnome-import.c',
  'tf-history.c',
  'tf-library-task.c',
  'tf-library.c',
  'tf-query.c',
  'tf-rescue.c',
  'tf-schema.c',
  'tf-statistics.c',
  'tf-store.c',
  'tf-stored-game.c',
  'tf-summary.c',
  dependencies: library_deps,
)

library_dep = declare_dependency(
  link_with: game_library,
  include_directories: '.',
  dependencies: library_deps,
)
