#include "model/number.h"

#include "model/error.h"

#include <glib/gi18n.h>
#include <math.h>

/* A double holds every whole number of so many digits exactly. */
#define MAX_EXACT_DIGITS 15

#define MILLION 1000000

/* Nearly every number in a file is like "-12.25", and strtod() is slow. Dividing one exact number
 * by another rounds once, so the result is the same. */
static gboolean
parse_short_decimal (const char *text, double *number)
{
  gint64 digits = 0, divisor = 1;
  int n_digits = 0;
  gboolean in_fraction = FALSE;

  for (const char *at = text + (text[0] == '-'); *at != '\0'; at++) {
    if (*at == '.' && !in_fraction) {
      in_fraction = TRUE;
    } else if (g_ascii_isdigit (*at) && ++n_digits <= MAX_EXACT_DIGITS) {
      digits = digits * 10 + (*at - '0');
      divisor *= in_fraction ? 10 : 1;
    } else {
      return FALSE;
    }
  }
  *number = (double) (text[0] == '-' ? -digits : digits);
  if (divisor > 1)
    *number /= (double) divisor;
  return n_digits > 0;
}

static gboolean
parse_any_decimal (const char *text, double *number, GError **error)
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

gboolean
gb_number_parse (const char *text, double *number, GError **error)
{
  return parse_short_decimal (text, number) || parse_any_decimal (text, number, error);
}

static void
append_millionths (GString *text, gint64 millionths)
{
  char buffer[MAX_EXACT_DIGITS + sizeof "-."];
  char *end = buffer + sizeof buffer, *start = end;

  for (gint64 rest = ABS (millionths), place = 1; rest > 0 || place <= MILLION; place *= 10) {
    if (place == MILLION)
      *--start = '.';
    *--start = (char) ('0' + rest % 10);
    rest /= 10;
  }
  if (millionths < 0)
    *--start = '-';
  while (end[-1] == '0')
    end--;
  g_string_append_len (text, start, end - start - (end[-1] == '.'));
}

static void
append_any_decimal (GString *text, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, formats[i], number), NULL)
        == number)
      break;
  g_string_append (text, digits);
}

/* Nearly every number on a board has few decimals, and printf() is slow. */
void
gb_number_append (GString *text, double number)
{
  double millionths = round (number * MILLION);

  if (fabs (millionths) < 1e15 && millionths / MILLION == number)
    append_millionths (text, (gint64) millionths);
  else
    append_any_decimal (text, number);
}

char *
gb_number_to_string (double number)
{
  GString *text = g_string_new (NULL);

  gb_number_append (text, number);
  return g_string_free (text, FALSE);
}
