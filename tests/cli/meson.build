run_library = static_library('run', 'tf-run.c', dependencies: [fixtures_dep, gio])

foreach unit : ['autoplay', 'exact', 'files', 'hint', 'main', 'play', 'review', 'splits-command']
  test(
    unit,
    executable(
      'test-' + unit,
      'test-@0@.c'.format(unit),
      link_with: run_library,
      dependencies: [fixtures_dep, gio],
    ),
    depends: [twofold_cli, catalogues, test_locales],
    env: test_env + {'TWOFOLD_CLI': twofold_cli.full_path()},
    protocol: 'tap',
    suite: 'cli',
  )
endforeach
