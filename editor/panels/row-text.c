#include "panels/row-text.h"

#include <string.h>

void
gb_row_text_clear (GbRowText *text)
{
  g_free (text->title);
  g_free (text->detail);
  g_free (text->note);
}

char *
gb_row_text_join (const GbRowText *text)
{
  const char *parts[] = { text->title, text->detail, text->note, text->keywords };
  GString *whole = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append (g_string_append (whole, whole->len > 0 ? "\n" : ""), parts[i]);
  return g_string_free (whole, FALSE);
}

gboolean
gb_row_text_matches (const GbRowText *text, char *const *words)
{
  g_autofree char *whole = gb_row_text_join (text);
  g_autofree char *folded = g_utf8_casefold (whole, -1);

  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}

GStrv
gb_search_split (const char *search)
{
  g_autofree char *folded = g_strstrip (g_utf8_casefold (search, -1));

  /* A Chinese input method may type a wide space. */
  return *folded != '\0' ? g_regex_split_simple ("\\s+", folded, 0, 0) : NULL;
}
