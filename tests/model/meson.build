foreach unit : [
  'advisor',
  'clock',
  'draft',
  'drill',
  'follower',
  'game',
  'lookout',
  'replay',
  'reviewer',
  'session',
  'table-maker',
  'today',
]
  test(
    unit,
    executable('test-' + unit, 'test-@0@.c'.format(unit), dependencies: [fixtures_dep, model_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
  )
endforeach
