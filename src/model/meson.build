model_deps = [solver_dep, gio]

model = static_library(
  'model',
  'tf-advisor.c',
  'tf-change.c',
  'tf-clock.c',
  'tf-draft-advisor.c',
  'tf-draft.c',
  'tf-drill.c',
  'tf-follower.c',
  'tf-game.c',
  'tf-lookout.c',
  'tf-replay.c',
  'tf-reviewer.c',
  'tf-session.c',
  'tf-solver-worker.c',
  'tf-summary.c',
  'tf-table-maker.c',
  'tf-today.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model, include_directories: '.', dependencies: model_deps)
