#include "model/language.h"

#include "config.h"
#include "model/nearby.h"

#include <libintl.h>
#include <locale.h>

static char *
find_translations (void)
{
  g_autofree char *build_file = gb_find_nearby ("build.ninja");
  g_autofree char *build = build_file != NULL ? g_path_get_dirname (build_file) : NULL;

  return build != NULL ? g_build_filename (build, "po", NULL) : g_strdup (GB_LOCALE_DIR);
}

void
gb_language_init (void)
{
  g_autofree char *translations = find_translations ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
gb_language_use_english (void)
{
  setlocale (LC_MESSAGES, "C");
}
