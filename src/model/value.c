#include "model/value.h"

#include "model/error.h"
#include "model/input.h"
#include "model/limits.h"
#include "model/number.h"
#include "model/path.h"
#include "model/step.h"

#include <glib/gi18n.h>

#define THEME_COLOUR_TEXT "theme"

static const GbTerm switch_terms[] = { { "false", NULL }, { "true", NULL }, { 0 } };

static const GbTerm *
get_terms (const GbProperty *property)
{
  return property->type == GB_VALUE_SWITCH ? switch_terms : property->choices;
}

static char *
spell_maximum (const GbProperty *property)
{
  g_autofree char *max = gb_number_to_string (property->max);

  return g_strjoin (" ", max, property->unit != NULL ? _ (property->unit) : NULL, NULL);
}

char *
gb_property_describe_range (const GbProperty *property)
{
  g_autofree char *min = gb_number_to_string (property->min);
  g_autofree char *max = spell_maximum (property);

  /* Translators: a range, as in “0.05 to 5 L”. */
  return g_strdup_printf (_ ("%s to %s"), min, max);
}

gboolean
gb_value_set (GbRecord *record, const GbProperty *property, double number, GError **error)
{
  double allowed = CLAMP (property->type == GB_VALUE_WHOLE ? round (number) : number, property->min,
                          property->max);
  g_autofree char *min = NULL;
  g_autofree char *max = NULL;

  gb_record_set_number (record, property, allowed);
  if (allowed == number)
    return TRUE;

  min = gb_number_to_string (property->min);
  max = spell_maximum (property);
  if (property->type == GB_VALUE_WHOLE)
    g_set_error (error, GB_ERROR, GB_ERROR_RANGE, _ ("Must be a whole number from %s to %s"), min,
                 max);
  else
    g_set_error (error, GB_ERROR, GB_ERROR_RANGE, _ ("Must be from %s to %s"), min, max);
  return FALSE;
}

char *
gb_terms_join (const GbTerm *terms)
{
  GString *keys = g_string_new (NULL);

  for (const GbTerm *term = terms; term->key != NULL; term++)
    g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", term->key);
  return g_string_free (keys, FALSE);
}

static gboolean
parse_term (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  int index = gb_terms_find (get_terms (property), text);
  g_autofree char *keys = NULL;

  if (index >= 0) {
    gb_record_set_number (record, property, index);
    return TRUE;
  }
  keys = gb_terms_join (get_terms (property));
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("Must be one of: %s"), keys);
  return FALSE;
}

static gboolean
parse_colour (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  guint64 rgb = 0;

  if (g_str_equal (text, THEME_COLOUR_TEXT)) {
    gb_record_set_number (record, property, GB_COLOUR_OF_THEME);
    return TRUE;
  }
  if (text[0] != '#' || strlen (text) != strlen ("#rrggbb")
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &rgb, NULL)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("Must be a colour such as #ff8800"));
    return FALSE;
  }
  gb_record_set_number (record, property, GB_COLOUR_OPAQUE | (GbColour) rgb);
  return TRUE;
}

/* XML cannot hold every character, and whatever is accepted must be saved. */
static gboolean
is_plain_text (const char *text)
{
  while (g_ascii_isprint (*text))
    text++;
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if ((character < ' ' && character != '\t' && character != '\n') || character == 0xfffe
        || character == 0xffff)
      return FALSE;
  }
  return TRUE;
}

static gboolean
parse_text (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  if (!is_plain_text (text)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("Must not hold control characters"));
    return FALSE;
  }
  if (strlen (text) > GB_MAX_TEXT_CHARACTERS && g_utf8_strlen (text, -1) > GB_MAX_TEXT_CHARACTERS) {
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Must be at most %d characters long"),
                 GB_MAX_TEXT_CHARACTERS);
    return FALSE;
  }
  gb_record_take_owned (record, property, g_strdup (text));
  return TRUE;
}

static gboolean
parse_path (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  GbPath *path = gb_path_parse (text, error);

  if (path == NULL)
    return FALSE;
  gb_record_take_owned (record, property, path);
  return TRUE;
}

static gboolean
parse_inputs (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  GbInputs *inputs = gb_inputs_parse (text, error);

  if (inputs == NULL)
    return FALSE;
  gb_record_take_owned (record, property, inputs);
  return TRUE;
}

static gboolean
parse_key (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  GbKey key = GB_KEY_NONE;

  if (!gb_key_parse (text, &key, error))
    return FALSE;
  gb_record_set_number (record, property, key);
  return TRUE;
}

/* GLib decodes anything, by skipping what it does not know. */
static gboolean
is_base64 (const char *text)
{
  gsize n_digits = 0, n_pads = 0;

  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '=')
      n_pads++;
    else if (n_pads == 0 && (g_ascii_isalnum (*at) || *at == '+' || *at == '/'))
      n_digits++;
    else if (!g_ascii_isspace (*at))
      return FALSE;
  }
  return n_pads <= 2 && (n_digits + n_pads) % 4 == 0;
}

static gboolean
parse_data (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  gsize length = 0;
  guchar *data;

  if (!is_base64 (text)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("Must be Base64"));
    return FALSE;
  }
  data = g_base64_decode (text, &length);
  gb_record_take_owned (record, property, g_bytes_new_take (data, length));
  return TRUE;
}

gboolean
gb_value_parse (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  double number = 0;

  switch (property->type) {
  case GB_VALUE_NUMBER:
  case GB_VALUE_WHOLE:
    return gb_number_parse (text, &number, error) && gb_value_set (record, property, number, error);
  case GB_VALUE_CHOICE:
  case GB_VALUE_SWITCH:
    return parse_term (record, property, text, error);
  case GB_VALUE_COLOUR:
    return parse_colour (record, property, text, error);
  case GB_VALUE_KEY:
    return parse_key (record, property, text, error);
  case GB_VALUE_DATA:
    return parse_data (record, property, text, error);
  case GB_VALUE_STEPS:
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("Steps cannot be written as text"));
    return FALSE;
  case GB_VALUE_TEXT:
  case GB_VALUE_REFERENCE:
    return parse_text (record, property, text, error);
  case GB_VALUE_PATH:
    return parse_path (record, property, text, error);
  case GB_VALUE_INPUTS:
    return parse_inputs (record, property, text, error);
  }
  g_return_val_if_reached (FALSE);
}

static void
append_and_free (GString *text, char *more)
{
  g_string_append (text, more);
  g_free (more);
}

static void
append_data (GString *text, GBytes *data)
{
  append_and_free (text, g_base64_encode (g_bytes_get_data (data, NULL), g_bytes_get_size (data)));
}

void
gb_value_append (GString *text, const GbRecord *record, const GbProperty *property)
{
  switch (property->type) {
  case GB_VALUE_NUMBER:
  case GB_VALUE_WHOLE:
    gb_number_append (text, gb_record_get_number (record, property));
    break;
  case GB_VALUE_CHOICE:
  case GB_VALUE_SWITCH:
    g_string_append (text, get_terms (property)[(int) gb_record_get_number (record, property)].key);
    break;
  case GB_VALUE_COLOUR:
    if (gb_record_get_number (record, property) == GB_COLOUR_OF_THEME)
      g_string_append (text, THEME_COLOUR_TEXT);
    else
      g_string_append_printf (
        text, "#%06x", (GbColour) gb_record_get_number (record, property) & ~GB_COLOUR_OPAQUE);
    break;
  case GB_VALUE_KEY:
    append_and_free (text, gb_key_to_string ((GbKey) gb_record_get_number (record, property)));
    break;
  case GB_VALUE_DATA:
    append_data (text, (GBytes *) gb_record_get_owned (record, property));
    break;
  case GB_VALUE_STEPS:
    break;
  case GB_VALUE_TEXT:
  case GB_VALUE_REFERENCE:
    g_string_append (text, gb_record_get_owned (record, property));
    break;
  case GB_VALUE_PATH:
    gb_path_append (text, gb_record_get_owned (record, property));
    break;
  case GB_VALUE_INPUTS:
    gb_inputs_append (text, gb_record_get_owned (record, property));
    break;
  }
}

char *
gb_value_to_string (const GbRecord *record, const GbProperty *property)
{
  GString *text = g_string_new (NULL);

  gb_value_append (text, record, property);
  return g_string_free (text, FALSE);
}

gboolean
gb_value_is_default (const GbRecord *record, const GbProperty *property)
{
  g_autofree char *text = NULL;

  if (!gb_property_is_owned (property))
    return gb_record_get_number (record, property) == property->initial;
  if (property->type == GB_VALUE_REFERENCE)
    return gb_reference_is_empty (gb_record_get_owned (record, property));
  if (property->type == GB_VALUE_STEPS)
    return ((const GbSteps *) gb_record_get_owned (record, property))->len == 0;
  text = gb_value_to_string (record, property);
  return g_strcmp0 (text, property->initial_text) == 0;
}
