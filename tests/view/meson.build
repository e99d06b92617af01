foreach unit : ['arrow', 'board-view', 'gpu', 'layout', 'motion', 'palette']
  program = executable(
    'test-' + unit,
    'test-@0@.c'.format(unit),
    unit == 'palette' ? 'tf-vision.c' : [],
    dependencies: [fixtures_dep, view_dep],
  )
  needs_screen = unit in ['arrow', 'board-view', 'layout']

  test(
    unit,
    needs_screen ? session : program,
    args: needs_screen ? [program] : [],
    env: test_env,
    protocol: 'tap',
    suite: 'view',
    timeout: 120,
  )
endforeach
