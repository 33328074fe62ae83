/* The texts that displays and banners show. */
#include "model/placeholder.h"
#include "sim/state.h"

/* As po/its/board.its gives it. */
#define CONTEXT "on a board"

void
gb_world_use_translations (GbWorld *world)
{
  world->is_translated = TRUE;
}

const char *
gb_world_translate (const GbWorld *world, const char *text)
{
  g_autofree char *id = NULL;
  const char *translation;

  if (!world->is_translated)
    return text;

  /* xgettext reads a line break in an attribute as a space. */
  id = g_strdelimit (g_strdup (text), "\n", ' ');
  translation = g_dpgettext2 (NULL, CONTEXT, id);
  return translation != id ? translation : text;
}

const char *
gb_world_get_banner (const GbWorld *world)
{
  return world->ticks < world->banner_end_tick ? world->banner : NULL;
}

/* A message with no text of its own says its name. */
static const char *
get_message (const GbWorld *world)
{
  const GbGizmo *gizmo;
  const GbProperty *text;

  if (world->announcer == GB_NO_INDEX)
    return "";
  gizmo = gb_world_get_gizmo (world, world->announcer);
  text = gb_schema_find (gizmo->record.schema, "text");
  if (text == NULL || gb_reference_is_empty (gb_record_get_owned (&gizmo->record, text)))
    return gizmo->name;
  return gb_record_get_owned (&gizmo->record, text);
}

static gboolean
find_value (const GbWorld *world, const char *name, double *number)
{
  guint32 body = gb_layout_find_name (world->layout, name);
  const GbGizmo *gizmo = body != GB_NO_INDEX ? gb_world_get_gizmo (world, body) : NULL;

  if (gizmo == NULL || gb_gizmo_get_kind (gizmo)->value == NULL)
    return FALSE;
  *number = gb_gizmo_get_kind (gizmo)->value (gizmo, gb_world_get_state (world, body));
  return TRUE;
}

static gboolean
find_number (const GbWorld *world, const char *name, double *number)
{
  const double figures[] = {
    [GB_PLACEHOLDER_SCORE] = (double) world->scoreboard.score,
    [GB_PLACEHOLDER_BALLS] = world->scoreboard.balls_left,
    [GB_PLACEHOLDER_MULTIPLIER] = world->scoreboard.multiplier,
    [GB_PLACEHOLDER_LEVEL] = world->scoreboard.level,
  };
  GbPlaceholder placeholder = gb_placeholder_from_word (name);

  if (placeholder >= G_N_ELEMENTS (figures))
    return placeholder == GB_PLACEHOLDER_GIZMO && find_value (world, name, number);
  *number = figures[placeholder];
  return TRUE;
}

static void append_expanded (const GbWorld *world, GString *out, const char *text,
                             const char *message);

/* Returns whether the name means anything. Within a message, {message} does not. */
static gboolean
append_meaning (const GbWorld *world, GString *out, const char *name, const char *message)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;

  if (message != NULL && gb_placeholder_from_word (name) == GB_PLACEHOLDER_MESSAGE)
    append_expanded (world, out, message, NULL);
  else if (find_number (world, name, &number))
    g_string_append (out, g_ascii_formatd (digits, sizeof digits, "%.14g", number + 0.0));
  else
    return FALSE;
  return TRUE;
}

static void
append_expanded (const GbWorld *world, GString *out, const char *text, const char *message)
{
  text = gb_world_translate (world, text);
  while (*text != '\0') {
    const char *end = *text == '{' ? strpbrk (text + 1, "{}") : NULL;
    g_autofree char *name =
      end != NULL && *end == '}' ? g_strndup (text + 1, (gsize) (end - text - 1)) : NULL;

    if (name != NULL && append_meaning (world, out, name, message))
      text = end + 1;
    else
      g_string_append_c (out, *text++);
  }
}

char *
gb_world_expand_text (const GbWorld *world, const char *text)
{
  GString *out = g_string_new (NULL);

  append_expanded (world, out, text, get_message (world));
  return g_string_free (out, FALSE);
}
