languages = fs.read('LINGUAS').split()

# Built as LANGUAGE/LC_MESSAGES/twofold.mo, so this folder serves as TWOFOLD_LOCALE_DIR.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', languages: languages)[0]

translations = find_program(meson.project_source_root() / 'build-aux' / 'translations')
meson.add_dist_script(translations, 'check-complete')
