samples = static_library('samples', 'tf-samples.c', dependencies: glib)

# The benchmarks start `twofold`, `twofold-cli` and `make-library` by name.
bench_env = environment(uninstalled + {'TWOFOLD_SCREEN': '1920x1080'})
foreach folder : ['src/app', 'src/cli', 'tests/bench/library']
  bench_env.prepend('PATH', meson.project_build_root() / folder)
endforeach

peer = find_program('gnome-2048', dirs: '/usr/games', required: false)

benchmarks = {
  'autoplay': {},
  'history': {'sources': 'tf-stopwatch.c'},
  'large': {'sources': 'tf-stopwatch.c'},
  'side-by-side': {
    'sources': 'tf-contender.c',
    'args': peer.found() ? ['twofold', peer.full_path()] : ['twofold'],
  },
}

foreach name, extra : benchmarks
  program = executable(
    'bench-' + name,
    'bench-@0@.c'.format(name),
    extra.get('sources', []),
    link_with: samples,
    dependencies: driver_dep,
  )
  benchmark(
    name,
    session,
    args: [program, extra.get('args', [])],
    depends: [desktop_depends, make_library],
    env: bench_env,
    suite: 'desktop',
    timeout: 600,
    verbose: true,
  )
endforeach

# With `-m slow`, one takes 100,000 random steps and the other asks Orca itself what it says.
foreach topic : ['random', 'speech']
  benchmark(
    topic,
    session,
    args: [desktop_tests[topic], '-m', 'slow'],
    depends: desktop_depends,
    env: desktop_env,
    suite: 'slow',
    timeout: 0,
    verbose: true,
  )
endforeach
