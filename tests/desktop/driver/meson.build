# Without X11's libraries the game still builds, and only what needs the driver is left out.
x11 = []
foreach name : ['x11', 'xdamage', 'xext', 'xtst']
  x11 += dependency(name, required: get_option('tests'), disabler: true)
endforeach

driver = static_library(
  'driver',
  'tf-camera.c',
  'tf-input.c',
  'tf-process.c',
  'tf-screen.c',
  dependencies: [gio, x11],
)

driver_dep = declare_dependency(
  link_with: driver,
  include_directories: '.',
  dependencies: [gio, x11],
)
