players_dep = declare_dependency(
  link_with: static_library(
    'players',
    'tf-claims.c',
    'tf-corner-player.c',
    'tf-exhaustive.c',
    'tf-opening.c',
    'tf-players.c',
    'tf-pupil.c',
    'tf-strangers.c',
    dependencies: learner_dep,
  ),
  include_directories: '.',
  dependencies: [fixtures_dep, learner_dep],
)

foreach unit : [
  'advice',
  'arrivals',
  'book',
  'coach',
  'conclusion',
  'exact',
  'exact-cache',
  'exact-verdict',
  'general-search',
  'judge',
  'learner',
  'lessons',
  'network',
  'packed',
  'reason',
  'review',
  'solver',
  'study',
  'tuples',
  'uncoached',
  'verdict',
]
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: players_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'solver',
  )
endforeach
