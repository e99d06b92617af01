# Real locales, compiled into the build folder, so that the tests need none installed.
localedef = find_program('localedef', required: get_option('tests'), disabler: true)

test_locales = []
foreach locale : ['ar_EG', 'de_DE', 'zh_CN']
  test_locales += custom_target(
    output: locale + '.UTF-8',
    command: [localedef, '--inputfile', locale, '--charmap', 'UTF-8', '@OUTPUT@'],
  )
endforeach
