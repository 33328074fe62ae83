#include "model/number.h"

#include "model/error.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
gb_number_parse (const char *text, double *number, GError **error)
{
  g_autofree char *with_point = NULL;
  const char *digits = text;
  char *end = NULL;

  if (strchr (text, ',') != NULL) {
    if (g_regex_match_simple ("^\\s*[-+]?[1-9]\\d{0,2},\\d{3}\\s*$", text, 0, 0)) {
      g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                   _ ("“%s” is ambiguous: write a decimal point, or leave the comma out"), text);
      return FALSE;
    }
    with_point = g_strdelimit (g_strdup (text), ",", '.');
    digits = with_point;
  }

  *number = g_ascii_strtod (digits, &end) + 0.0; /* adding zero turns −0 into 0 */
  if (end == digits || end[strspn (end, " \t\r\n")] != '\0' || !isfinite (*number)
      || strpbrk (digits, "xX") != NULL) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” is not a number"), text);
    return FALSE;
  }
  return TRUE;
}

void
gb_number_append (GString *text, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, formats[i], number + 0.0), NULL)
        == number)
      break;
  g_string_append (text, digits);
}

char *
gb_number_to_string (double number)
{
  GString *text = g_string_new (NULL);

  gb_number_append (text, number);
  return g_string_free (text, FALSE);
}
