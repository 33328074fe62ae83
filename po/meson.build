# Adding a file means changing a meson.build, which runs this again, so the list cannot go stale.
translatable_sources = run_command('list-sources.sh', check: true).stdout().split()

import('i18n').gettext(meson.project_name(), preset: 'glib', args: translatable_sources)
