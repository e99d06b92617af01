# Both tools report some faults without failing.
expect_silence = find_program('expect-silence')
validate = find_program('desktop-file-validate', required: get_option('tests'), disabler: true)
groff = find_program('groff', required: get_option('tests'), disabler: true)

test('desktop-entry', expect_silence, args: [validate.full_path(), desktop_entry], suite: 'data')
test(
  'man-pages',
  expect_silence,
  args: [groff.full_path(), '-man', '-ww', '-z', man_pages],
  suite: 'data',
)

if find_program('appstreamcli', required: get_option('tests')).found()
  test('metainfo', find_program('check-metainfo'), args: metainfo, suite: 'data')
endif

test(
  'version',
  find_program('check-version'),
  args: [meson.project_version(), files('../../NEWS'), metainfo],
  suite: 'data',
)
