# Real locales, compiled into the build folder, so that the tests need none installed.
localedef = find_program('localedef', required: get_option('tests'), disabler: true)

test_locales = []
foreach locale : ['ar_EG', 'de_DE', 'ru_RU', 'zh_CN']
  test_locales += custom_target(
    output: locale + '.UTF-8',
    command: [localedef, '--inputfile', locale, '--charmap', 'UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
endforeach

# Long, accented strings: LANGUAGE=pseudo, with this folder as TWOFOLD_LOCALE_DIR. A string that
# changes changes a program, so those stand for the sources.
test_locales += custom_target(
  output: 'pseudo',
  command: [translations, 'pseudo', meson.current_build_dir() / 'pseudo'],
  depends: [twofold, twofold_cli],
  depend_files: meson.project_source_root() / 'build-aux' / 'pseudo-locale.awk',
  build_by_default: true,
)
test_locale_dir = meson.current_build_dir()
