# Not a test(): it needs an installed game, which build-aux/check-install gives it.
executable(
  'test-installed',
  'test-installed.c',
  dependencies: [driver_dep, dependency('gio-unix-2.0')],
)
