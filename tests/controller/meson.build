# None of these has a display.
controller_env = test_env + {'DISPLAY': '', 'WAYLAND_DISPLAY': '', 'GSETTINGS_BACKEND': 'memory'}

controller_fixtures_deps = [controller_dep, library_fixtures_dep]
controller_fixtures_dep = declare_dependency(
  link_with: static_library(
    'controller-fixtures',
    'tf-controller-fixtures.c',
    dependencies: controller_fixtures_deps,
  ),
  dependencies: controller_fixtures_deps,
)

foreach unit : [
  'commands',
  'copy-controller',
  'editor-controller',
  'game-controller',
  'import-export',
  'library-controller',
  'review-controller',
]
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: controller_fixtures_dep),
    depends: compiled_schema,
    env: controller_env,
    protocol: 'tap',
    suite: 'controller',
  )
endforeach

test(
  'layouts',
  executable(
    'test-layouts',
    'test-layouts.c',
    dependencies: [controller_dep, dependency('xkbcommon')],
  ),
  env: controller_env,
  protocol: 'tap',
  suite: 'controller',
)
