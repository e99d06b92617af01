check_includes = find_program('check-includes')

test('no-include-circles', check_includes, args: meson.project_source_root() / 'src', suite: 'source')
test(
  'circle-is-found',
  check_includes,
  args: meson.current_source_dir() / 'circle',
  should_fail: true,
  suite: 'source',
)
