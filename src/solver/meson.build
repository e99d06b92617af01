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

learner_dep = declare_dependency(
  link_with: static_library(
    'learner',
    'trainer/tf-learner.c',
    dependencies: solver_dep,
    override_options: ['optimization=3'],
  ),
  include_directories: 'trainer',
  dependencies: solver_dep,
)

executable('twofold-train', 'trainer/main.c', dependencies: learner_dep)
