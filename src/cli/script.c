#include "cli/script.h"

#include "cli/command.h"
#include "model/limits.h"
#include "model/number.h"

#include <glib/gi18n.h>

typedef struct {
  guint64 ticks; /* that have run when it happens */
  GbKey key;     /* GB_KEY_NONE for a move of the pointer */
  GbKeyDirection direction;
  GbVec pointer;
} Input;

/* An option whose value is a time and two more parts. */
typedef struct {
  const char *name, *example;
  gboolean (*parse) (char **parts, Input *input, GError **error);
} Option;

struct GbScript {
  GArray *inputs; /* in order of time */
  guint n_sent;
};

static gboolean
parse_key (char **parts, Input *input, GError **error)
{
  return gb_key_parse (parts[0], &input->key, error)
         && gb_key_direction_parse (parts[1], &input->direction, error);
}

static gboolean
parse_pointer (char **parts, Input *input, GError **error)
{
  return gb_number_parse (parts[0], &input->pointer.x, error)
         && gb_number_parse (parts[1], &input->pointer.y, error);
}

static const Option key_option = { "--key", "1.5:space:down", parse_key };
static const Option pointer_option = { "--pointer", "1.5:10:4.25", parse_pointer };

static gboolean
add_input (GbScript *script, const Option *option, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  g_autoptr (GError) cause = NULL;
  Input input = { 0 };
  double seconds = 0;

  if (g_strv_length (parts) != 3)
    return gb_command_refuse (error, _ ("%s takes the form %s, not “%s”"), option->name,
                              option->example, text);
  if (!gb_command_parse_seconds (option->name, parts[0], &seconds, error))
    return FALSE;
  if (!option->parse (parts + 1, &input, &cause))
    return gb_command_refuse (error, "%s: %s", option->name, cause->message);
  input.ticks = gb_seconds_to_ticks (seconds);
  g_array_append_val (script->inputs, input);
  return TRUE;
}

static gboolean
add_inputs (GbScript *script, const Option *option, char **texts, GError **error)
{
  for (char **text = texts; text != NULL && *text != NULL; text++)
    if (!add_input (script, option, *text, error))
      return FALSE;
  return TRUE;
}

static int
compare_times (const Input *a, const Input *b)
{
  return (a->ticks > b->ticks) - (a->ticks < b->ticks);
}

GbScript *
gb_script_parse (char **keys, char **pointers, GError **error)
{
  g_autoptr (GbScript) script = g_new0 (GbScript, 1);

  /* The sort is stable, so the pointer moves before a click of the same time. */
  script->inputs = g_array_new (FALSE, FALSE, sizeof (Input));
  if (!add_inputs (script, &pointer_option, pointers, error)
      || !add_inputs (script, &key_option, keys, error))
    return NULL;
  g_array_sort (script->inputs, (GCompareFunc) compare_times);
  return g_steal_pointer (&script);
}

void
gb_script_free (GbScript *script)
{
  g_array_unref (script->inputs);
  g_free (script);
}

void
gb_script_send_due (GbScript *script, GbWorld *world)
{
  for (; script->n_sent < script->inputs->len; script->n_sent++) {
    const Input *input = &g_array_index (script->inputs, Input, script->n_sent);

    if (input->ticks > gb_world_get_ticks (world))
      return;
    if (input->key == GB_KEY_NONE)
      gb_world_set_pointer (world, input->pointer);
    else
      gb_world_send_key (world, input->key, input->direction);
  }
}
