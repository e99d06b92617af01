test_env = uninstalled + {
  # The system's libraries have no frame pointers, so a leak's origin takes the slow way to find.
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=10',
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir() / 'locales',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
  'TWOFOLD_LANGUAGES': ' '.join(languages),
  # The tables of small boards are cached. A test that builds one has an empty folder of its own.
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
}

subdir('locales')

# Each folder's tests link its layer and the layers below, and nothing above.
subdir('core')
subdir('formats')
subdir('solver')
subdir('model')
subdir('library')
subdir('controller')
subdir('cli')
subdir('desktop')
subdir('view')
subdir('install')
subdir('data')
subdir('po')
subdir('source')
subdir('bench')
