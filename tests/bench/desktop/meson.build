side_by_side = executable(
  'bench-side-by-side',
  'bench-side-by-side.c',
  'tf-contender.c',
  'tf-samples.c',
  dependencies: driver_dep,
)
