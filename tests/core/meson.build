fixtures_dep = declare_dependency(
  link_with: static_library('fixtures', 'tf-fixtures.c', dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)

foreach unit : [
  'board',
  'board-code',
  'board-edit',
  'chance',
  'error',
  'locale',
  'odds',
  'record',
  'rules',
  'setup',
  'slide',
  'splits',
]
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: fixtures_dep),
    depends: unit == 'locale' ? test_locales : [],
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
