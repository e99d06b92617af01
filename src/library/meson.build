library_deps = [formats_dep, model_dep, sqlite]
library_store = include_directories('store')

game_library = static_library(
  'library',
  'store/tf-database.c',
  'store/tf-game-table.c',
  'store/tf-rescue.c',
  'store/tf-schema.c',
  'store/tf-small-tables.c',
  'store/tf-sql.c',
  'store/tf-store.c',
  'store/tf-stored-game.c',
  'store/tf-write-queue.c',
  'store/tf-writer.c',
  'tf-daily.c',
  'tf-gnome-import.c',
  'tf-history.c',
  'tf-library-task.c',
  'tf-library.c',
  'tf-retrieval.c',
  'tf-statistics.c',
  'tf-summary.c',
  include_directories: library_store,
  dependencies: library_deps,
)

# The headers in store/ are not exported.
library_dep = declare_dependency(
  link_with: game_library,
  include_directories: '.',
  dependencies: library_deps,
)
