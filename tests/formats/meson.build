format_fixtures_deps = [fixtures_dep, formats_dep]
format_fixtures_dep = declare_dependency(
  link_with: static_library(
    'format-fixtures',
    'tf-format-fixtures.c',
    dependencies: format_fixtures_deps,
  ),
  include_directories: '.',
  dependencies: format_fixtures_deps,
)

foreach unit : ['format-file', 'gnome', 'native', 'path', 'reading', 'recognise', 'verse', 'verse-old']
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: format_fixtures_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
  )
endforeach

# Always compiled, so that it cannot rot; only the script "fuzz" links it.
fuzz_harness = static_library('fuzz-harness', 'fuzz-formats.c', dependencies: format_fixtures_dep)
if cc.has_link_argument('-fsanitize=fuzzer-no-link')
  executable(
    'fuzz-formats',
    link_whole: fuzz_harness,
    link_args: '-fsanitize=fuzzer',
    dependencies: format_fixtures_dep,
    build_by_default: false,
  )
endif
