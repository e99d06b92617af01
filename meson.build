project(
  'twofold',
  'c',
  version: '1.4.1',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.twofold.Twofold'
app_path = '/' + app_id.replace('.', '/')

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')
localedir = get_option('prefix') / get_option('localedir')
pkgdatadir = datadir / meson.project_name()
schemadir = datadir / 'glib-2.0' / 'schemas'

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0', version: '>= 2.74')
gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')
sqlite = dependency('sqlite3', version: '>= 3.37')
libm = cc.find_library('m', required: false)

add_project_arguments(
  # Pinned to Debian 12's libraries, so that newer ones neither tempt nor warn.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  # Fused multiplication rounds differently, and the solver must answer alike on every machine.
  '-ffp-contract=off',
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what the signal gives, and GLib's tables are filled from the left.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# So does the x87 unit, whose registers are wider than a double.
if host_machine.cpu_family() == 'x86'
  add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
endif

# What the programs need to run from the build folder, under `meson devenv` and in tests.
uninstalled = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'TWOFOLD_DATA_DIR': meson.project_source_root() / 'data',
  'TWOFOLD_LOCALE_DIR': meson.project_build_root() / 'po',
  'TWOFOLD_SCHEMA_DIR': meson.project_build_root() / 'data',
}
meson.add_devenv(uninstalled)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests').allowed()
  subdir('tests')
endif
