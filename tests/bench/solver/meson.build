# None of these seeds was used in tuning.
strengths = {
  'quick': ['--level=quick', '--games=400'],
  'normal': ['--level=normal', '--games=150'],
  'deep': ['--level=deep', '--games=30'],
  'even-opening': ['--rules=even', '--games=400', '--stop-after=1000'],
  'even-quick': ['--rules=even', '--level=quick', '--games=500'],
  'even-normal': ['--rules=even', '--level=normal', '--games=150'],
  '65536': ['--board=65536 32768 0 0/0 0 0 0/0 0 2 0/0 0 0 2', '--games=60'],
  '3x4-quick': ['--size=3x4', '--level=quick', '--games=1000'],
  '3x4-normal': ['--size=3x4', '--level=normal', '--games=300'],
  '3x4-deep': ['--size=3x4', '--level=deep', '--games=50'],
  'edge-quick': ['--rules=edge', '--level=quick', '--games=500'],
  'edge-normal': ['--rules=edge', '--level=normal', '--games=150'],
  'edge-deep': ['--rules=edge', '--level=deep', '--games=30'],
  '3x3': ['--size=3x3', '--games=100'],
  '5x5': ['--size=5x5', '--games=100', '--stop-after=2500'],
  '2x5-edge-quick': ['--size=2x5', '--rules=edge', '--level=quick', '--games=600'],
  '2x5-edge-normal': ['--size=2x5', '--rules=edge', '--level=normal', '--games=300'],
  '2x5-edge-deep': ['--size=2x5', '--rules=edge', '--level=deep', '--games=120'],
  '3x5-edge-quick': ['--size=3x5', '--rules=edge', '--level=quick', '--games=200'],
  '3x5-edge-normal': ['--size=3x5', '--rules=edge', '--level=normal', '--games=60'],
  '3x5-edge-deep': ['--size=3x5', '--rules=edge', '--level=deep', '--games=20'],
}

foreach name, options : strengths
  benchmark(
    'strength-' + name,
    twofold_cli,
    args: ['autoplay', '--seed=1000000', options],
    env: test_env,
    suite: 'solver',
    timeout: 0,
  )
endforeach

foreach name : ['accuracy', 'corners', 'estimates', 'grades', 'speed']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: players_dep)
  benchmark('solver-' + name, program, env: test_env, suite: 'solver', timeout: 0)
  foreach boards : name in ['accuracy', 'grades'] ? ['even', 'general', 'other'] : []
    benchmark(
      'solver-@0@-@1@'.format(name, boards),
      program,
      args: boards,
      env: test_env,
      suite: 'solver',
      timeout: 0,
    )
  endforeach
endforeach

# The rules and size of each game that has a coach, and how many games each benchmark plays there.
coached_games = {
  'classic': [['classic', '4x4'], {'chances': '40000', 'costs': '12', 'hints': '1000'}],
  'even': [['even', '4x4'], {'chances': '40000', 'costs': '12', 'hints': '1000'}],
  'edge': [['edge', '4x4'], {'chances': '20000', 'costs': '12', 'hints': '1000'}],
  '3x4': [['classic', '3x4'], {'chances': '20000', 'costs': '12', 'hints': '1000'}],
  '5x5': [['classic', '5x5'], {'chances': '2000', 'costs': '4', 'hints': '100'}],
}

foreach name : ['chances', 'costs', 'hints']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: players_dep)
  foreach game, setup : coached_games
    benchmark(
      'solver-@0@-@1@'.format(name, game),
      program,
      args: [setup[0], setup[1][name]],
      env: test_env,
      suite: 'solver',
      timeout: 0,
    )
  endforeach
endforeach

bench_exact = executable('bench-exact', 'bench-exact.c', dependencies: players_dep)
foreach rules : ['classic', 'even', 'edge']
  benchmark(
    'solver-exact-' + rules,
    bench_exact,
    args: rules,
    env: test_env,
    suite: 'solver',
    timeout: 0,
  )
endforeach
