# Runs a command on a private desktop: test('name', session, args: [program]).
session = find_program('session')

subdir('driver')
