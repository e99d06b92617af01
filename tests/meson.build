test_env = uninstalled + {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir() / 'locales',
}

subdir('locales')

# Each folder's tests link its layer and the layers below, and nothing above.
subdir('core')
subdir('formats')
subdir('solver')
subdir('model')
subdir('library')
subdir('cli')
subdir('desktop')
subdir('data')
subdir('po')
subdir('bench')
