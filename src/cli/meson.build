twofold_cli = executable(
  'twofold-cli',
  'main.c',
  'tf-autoplay.c',
  'tf-command.c',
  'tf-hint.c',
  'tf-play.c',
  'tf-review-command.c',
  'tf-splits-command.c',
  'tf-tournament.c',
  dependencies: [formats_dep, solver_dep],
  install: true,
)
