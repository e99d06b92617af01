solver = static_library(
  'solver',
  'tf-advice.c',
  'tf-estimate.c',
  'tf-general-search.c',
  'tf-network.c',
  'tf-odds.c',
  'tf-packed.c',
  'tf-packed-search.c',
  'tf-review.c',
  'tf-solver.c',
  'tf-verdict.c',
  'tf-weights.c',
  dependencies: [core_dep, libm],
)

solver_dep = declare_dependency(
  link_with: solver,
  include_directories: '.',
  dependencies: [core_dep, libm],
)

twofold_train = executable(
  'twofold-train',
  'trainer/main.c',
  'trainer/tf-learner.c',
  dependencies: solver_dep,
  override_options: ['optimization=3'],
)
