translations = find_program(meson.project_source_root() / 'build-aux' / 'translations')

test('files', translations, args: 'check-files', suite: 'po')

foreach language : languages
  test(language, translations, args: ['check', language], suite: 'po')
endforeach
