#include "model/input.h"

#include "model/error.h"
#include "model/limits.h"
#include "model/number.h"

#include <glib/gi18n.h>

/* Three decimals tell every tick from its neighbours. */
#define TIME_STEPS_PER_SECOND 1000

#define VARIATION_WORD "survey"

GbInputs *
gb_inputs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GbInput));
}

GbInputs *
gb_inputs_copy (const GbInputs *inputs)
{
  return g_array_append_vals (gb_inputs_new (), inputs->data, inputs->len);
}

gboolean
gb_inputs_equal (const GbInputs *a, const GbInputs *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (GbInput)) == 0);
}

guint
gb_inputs_count_before (const GbInputs *inputs, guint64 ticks)
{
  guint low = 0, high = inputs->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (gb_inputs_get (inputs, middle)->ticks < ticks)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void
gb_inputs_add (GbInputs *inputs, GbInput input)
{
  g_array_insert_val (inputs, gb_inputs_count_before (inputs, input.ticks + 1), input);
}

static gboolean
parse_time (const char *text, guint64 *ticks, GError **error)
{
  double seconds = 0;

  if (!gb_number_parse (text, &seconds, error))
    return FALSE;
  if (seconds < 0 || seconds > GB_MAX_VALUE) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” is not a time in a run"), text);
    return FALSE;
  }
  *ticks = gb_seconds_to_ticks (seconds);
  return TRUE;
}

static gboolean
parse_variation (const char *text, guint64 *variation, GError **error)
{
  if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, variation, NULL))
    return TRUE;
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” is not a variation of a survey"), text);
  return FALSE;
}

gboolean
gb_input_parse (const char *text, GbInput *input, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 4);

  *input = (GbInput){ 0 };
  if (g_strv_length (parts) != 3) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                 _ ("An input takes the form 1.5:space:down or 1.5:10:4.25, not “%s”"), text);
    return FALSE;
  }
  if (!parse_time (parts[0], &input->ticks, error))
    return FALSE;
  if (g_str_equal (parts[1], VARIATION_WORD))
    return parse_variation (parts[2], &input->variation, error);
  if (g_ascii_isalpha (parts[2][0]))
    return gb_key_parse (parts[1], &input->key, error)
           && gb_key_direction_parse (parts[2], &input->direction, error);
  return gb_number_parse (parts[1], &input->pointer.x, error)
         && gb_number_parse (parts[2], &input->pointer.y, error);
}

static int
compare_times (const GbInput *a, const GbInput *b)
{
  return (a->ticks > b->ticks) - (a->ticks < b->ticks);
}

GbInputs *
gb_inputs_parse (const char *text, GError **error)
{
  static const char spaces[] = " \t\r\n";
  g_autoptr (GbInputs) inputs = gb_inputs_new ();

  for (text += strspn (text, spaces); *text != '\0'; text += strspn (text, spaces)) {
    g_autofree char *word = g_strndup (text, strcspn (text, spaces));
    GbInput input;

    if (!gb_input_parse (word, &input, error))
      return NULL;
    g_array_append_val (inputs, input);
    text += strlen (word);
  }
  g_array_sort (inputs, (GCompareFunc) compare_times);
  return g_steal_pointer (&inputs);
}

static void
append_input (GString *text, const GbInput *input)
{
  double seconds = (double) input->ticks / GB_TICKS_PER_SECOND;

  gb_number_append (text, round (seconds * TIME_STEPS_PER_SECOND) / TIME_STEPS_PER_SECOND);
  g_string_append_c (text, ':');
  if (input->key != GB_KEY_NONE) {
    g_autofree char *key = gb_key_to_string (input->key);

    g_string_append_printf (text, "%s:%s", key, gb_key_direction_to_string (input->direction));
  } else if (input->variation != 0) {
    g_string_append_printf (text, VARIATION_WORD ":%" G_GUINT64_FORMAT, input->variation);
  } else {
    gb_number_append (text, input->pointer.x);
    g_string_append_c (text, ':');
    gb_number_append (text, input->pointer.y);
  }
}

void
gb_inputs_append (GString *text, const GbInputs *inputs)
{
  for (guint i = 0; i < inputs->len; i++) {
    if (i > 0)
      g_string_append_c (text, ' ');
    append_input (text, gb_inputs_get (inputs, i));
  }
}
