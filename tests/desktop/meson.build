# Runs a command on a private desktop: test('name', session, args: [program]).
session = find_program('session')

subdir('driver')

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)

# The driver starts programs by name.
desktop_env = environment(test_env)
desktop_env.prepend('PATH', meson.current_build_dir())
desktop_env.prepend('PATH', meson.project_build_root() / 'src' / 'app')
desktop_env.prepend('PATH', meson.project_build_root() / 'src' / 'cli')
# Tracing every allocation makes the game ten times slower. A leak is still found without it.
desktop_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=1')
desktop_depends = [twofold, twofold_cli, catalogues, compiled_schema, desktop_entry, test_locales]

desktop_tests = {}

foreach topic : [
  'access',
  'copying',
  'daily',
  'editor',
  'files',
  'filters',
  'fit',
  'hints',
  'history',
  'keys',
  'languages',
  'launch',
  'learn',
  'moments',
  'play',
  'preferences',
  'random',
  'review',
  'saving',
  'speech',
  'speed-play',
  'wayland',
]
  program = executable(
    'test-' + topic,
    'test-@0@.c'.format(topic),
    c_args: '-DBINDIR="@0@"'.format(bindir),
    dependencies: [driver_dep, dependency('gio-unix-2.0'), fixtures_dep, solver_dep, sqlite],
  )
  desktop_tests += {topic: program}

  # The random test takes new steps in each run, and prints its seed.
  fresh = topic == 'random'

  test(
    topic,
    session,
    args: fresh ? [program] : [program, '--seed=R02S00000001000000020000000300000004'],
    depends: desktop_depends + drag_source,
    env: desktop_env,
    protocol: 'tap',
    suite: 'desktop',
    # That one goes through every scene three times.
    timeout: topic == 'fit' ? 900 : 300,
    verbose: fresh,
  )
endforeach

executable(
  'take-screenshots',
  'take-screenshots.c',
  dependencies: [driver_dep, players_dep, dependency('cairo')],
)
