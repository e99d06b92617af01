# None of these seeds was used in tuning.
strengths = {
  'quick': ['--level=quick', '--games=1000'],
  'normal': ['--level=normal', '--games=100'],
  'deep': ['--level=deep', '--games=30'],
  'even': ['--rules=even', '--games=100', '--stop-after=1000'],
  'edge': ['--rules=edge', '--games=100'],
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
  if name in ['accuracy', 'grades']
    benchmark(
      'solver-@0@-general'.format(name),
      program,
      args: 'general',
      env: test_env,
      suite: 'solver',
      timeout: 0,
    )
  endif
endforeach

foreach name, amount : {'costs': '12', 'hints': '1000'}
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: players_dep)
  foreach rules : ['classic', 'even']
    benchmark(
      'solver-@0@-@1@'.format(name, rules),
      program,
      args: [rules, amount],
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
