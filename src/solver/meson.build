solver_folders = include_directories('.', 'coach', 'evaluation', 'lessons', 'review', 'search')

solver = static_library(
  'solver',
  'coach/tf-chances.c',
  'coach/tf-coach.c',
  'coach/tf-fault.c',
  'coach/tf-layout.c',
  'coach/tf-merge-finders.c',
  'coach/tf-merit.c',
  'coach/tf-people.c',
  'coach/tf-place-finders.c',
  'coach/tf-playouts.c',
  'coach/tf-push.c',
  'coach/tf-reason.c',
  'coach/tf-reason-words.c',
  'coach/tf-uncoached.c',
  'evaluation/tf-estimate.c',
  'evaluation/tf-loader.c',
  'evaluation/tf-network.c',
  'evaluation/tf-packed.c',
  'evaluation/tf-shape.c',
  'evaluation/tf-weights.c',
  'lessons/tf-lessons.c',
  'review/tf-conclusion.c',
  'review/tf-judge.c',
  'review/tf-mark.c',
  'review/tf-review.c',
  'review/tf-verdict.c',
  'search/tf-advice.c',
  'search/tf-general-search.c',
  'search/tf-grid.c',
  'search/tf-odds.c',
  'search/tf-packed-search.c',
  'search/tf-survival.c',
  'tf-solver.c',
  include_directories: solver_folders,
  dependencies: [core_dep, libm],
)

solver_dep = declare_dependency(
  link_with: solver,
  include_directories: solver_folders,
  dependencies: [core_dep, libm],
)

learner_dep = declare_dependency(
  link_with: static_library(
    'learner',
    'trainer/tf-learner.c',
    'trainer/tf-training-game.c',
    dependencies: solver_dep,
    override_options: ['optimization=3'],
  ),
  include_directories: 'trainer',
  dependencies: solver_dep,
)

executable('twofold-train', 'trainer/main.c', dependencies: learner_dep)
