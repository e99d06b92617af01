twofold_cli = executable(
  'twofold-cli',
  'main.c',
  'tf-command.c',
  'tf-play.c',
  dependencies: [formats_dep, solver_dep],
  install: true,
)
