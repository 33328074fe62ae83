#include "model/search.h"

#include <string.h>

static gboolean
is_written_unspaced (gunichar character)
{
  return g_unichar_iswide (character) && g_unichar_isalpha (character);
}

/* The text with a space in place of each character of the other sort. */
static char *
keep_only (const char *text, gboolean unspaced)
{
  GString *kept = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar character = g_utf8_get_char (text);

    g_string_append_unichar (kept, is_written_unspaced (character) == unspaced ? character : ' ');
  }
  return g_string_free (kept, FALSE);
}

gboolean
gb_search_matches (const char *search, const char *text)
{
  g_autofree char *spaced_text = keep_only (text, FALSE);
  g_autofree char *spaced_search = keep_only (search, FALSE);
  g_autofree char *unspaced_search = keep_only (search, TRUE);
  g_auto (GStrv) words = g_strsplit (unspaced_search, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (text, *word) == NULL)
      return FALSE;
  return g_str_match_string (spaced_search, spaced_text, TRUE);
}
