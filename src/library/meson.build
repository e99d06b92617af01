library_deps = [formats_dep, model_dep, sqlite]
library_store = include_directories('recovery', 'store')

game_library = static_library(
  'library',
  'recovery/tf-keeper.c',
  'recovery/tf-merge-game.c',
  'recovery/tf-merge-tables.c',
  'recovery/tf-merge.c',
  'recovery/tf-recovery.c',
  'recovery/tf-salvage.c',
  'recovery/tf-snapshot.c',
  'store/tf-aside.c',
  'store/tf-connection.c',
  'store/tf-database.c',
  'store/tf-deletions.c',
  'store/tf-game-table-read.c',
  'store/tf-game-table.c',
  'store/tf-log.c',
  'store/tf-news.c',
  'store/tf-review-tables.c',
  'store/tf-schema.c',
  'store/tf-small-tables.c',
  'store/tf-sql.c',
  'store/tf-store.c',
  'store/tf-stored-game.c',
  'store/tf-write-queue.c',
  'store/tf-writer.c',
  'tf-backup.c',
  'tf-daily.c',
  'tf-gnome-import.c',
  'tf-history.c',
  'tf-launch.c',
  'tf-library-task.c',
  'tf-library.c',
  'tf-retrieval.c',
  'tf-review-queue.c',
  'tf-reviews.c',
  'tf-statistics.c',
  include_directories: library_store,
  dependencies: library_deps,
)

# The headers in recovery/ and store/ are not exported.
library_dep = declare_dependency(
  link_with: game_library,
  include_directories: '.',
  dependencies: library_deps,
)
