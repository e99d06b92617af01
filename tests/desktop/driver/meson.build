# Without X11's libraries the game still builds, and only what needs the driver is left out.
x11 = []
foreach name : ['x11', 'xdamage', 'xext', 'xtst']
  x11 += dependency(name, required: get_option('tests'), disabler: true)
endforeach

driver = static_library(
  'driver',
  'tf-atspi.c',
  'tf-camera.c',
  'tf-expect.c',
  'tf-input.c',
  'tf-player.c',
  'tf-process.c',
  'tf-scenes.c',
  'tf-screen.c',
  'tf-widget.c',
  c_args: '-DTEST_LOCALE_DIR="@0@"'.format(test_locale_dir),
  dependencies: [core_dep, gio, x11],
)

driver_dep = declare_dependency(
  link_with: driver,
  include_directories: '.',
  dependencies: [core_dep, gio, x11],
)
