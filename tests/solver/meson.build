players_dep = declare_dependency(
  link_with: static_library('players', 'tf-exhaustive.c', 'tf-players.c', dependencies: solver_dep),
  include_directories: '.',
  dependencies: [fixtures_dep, solver_dep],
)

foreach unit : ['advice', 'arrivals', 'network', 'packed', 'review', 'solver', 'tuples', 'verdict']
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: players_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'solver',
  )
endforeach

test(
  'learner',
  executable('test-learner', 'test-learner.c', dependencies: learner_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'solver',
)
