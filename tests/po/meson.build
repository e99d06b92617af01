test('languages', translations, args: 'check-languages', suite: 'po')

foreach language : languages
  test(language, translations, args: ['check', language], suite: 'po')
endforeach
