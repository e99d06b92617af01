benchmark(
  'game',
  executable('bench-game', 'bench-game.c', dependencies: [fixtures_dep, model_dep]),
  suite: 'model',
  verbose: true,
)
