# Adding a file means changing a meson.build, which runs this again, so the list cannot go stale.
translatable_sources = run_command('list-sources.sh', check: true).stdout().split()

# Reading the list makes Meson configure again when a language is added, which gettext() does not.
import('fs').read('LINGUAS')

# With locations, every merge would rewrite most lines of each catalogue.
catalogs = import('i18n').gettext(meson.project_name(), preset: 'glib', data_dirs: '.',
  args: ['--keyword=NQ_:1g', '--add-comments=Translators:', '--no-location',
    translatable_sources])[0]
