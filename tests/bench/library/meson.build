generator_dep = declare_dependency(
  link_with: static_library('generator', 'tf-generator.c', dependencies: library_fixtures_dep),
  dependencies: library_fixtures_dep,
)

make_library = executable('make-library', 'make-library.c', dependencies: generator_dep)

foreach name : ['kills', 'library']
  benchmark(
    name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: generator_dep),
    suite: 'library',
    timeout: 600,
    verbose: true,
  )
endforeach
