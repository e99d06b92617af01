library_fixtures_deps = [format_fixtures_dep, library_dep]
library_fixtures_dep = declare_dependency(
  link_with: static_library(
    'library-fixtures',
    'tf-damage-fixtures.c',
    'tf-library-fixtures.c',
    include_directories: library_store,
    dependencies: library_fixtures_deps,
  ),
  include_directories: ['.', library_store],
  dependencies: library_fixtures_deps,
)

foreach unit : [
  'backup',
  'best',
  'best-times',
  'daily',
  'damage',
  'game-filter',
  'gnome-import',
  'history',
  'keeping',
  'launch',
  'library',
  'milestones',
  'outage',
  'random-damage',
  'recovery',
  'replacing',
  'results',
  'reviews',
  'schema',
  'stars',
  'statistics',
  'trend',
  'tries',
]
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: library_fixtures_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'library',
    timeout: 90,
  )
endforeach

executable('migrate-sample', 'migrate-sample.c', dependencies: library_fixtures_dep)
