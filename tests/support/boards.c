#include "support/boards.h"

#include "model/value.h"

static void
apply_settings (GbRecord *record, const char *settings)
{
  g_auto (GStrv) pairs = g_strsplit (settings, ";", -1);

  for (char **pair = pairs; *pair != NULL; pair++) {
    g_auto (GStrv) sides = g_strsplit (g_strstrip (*pair), "=", 2);
    const GbProperty *property = gb_schema_find (record->schema, sides[0]);
    g_autoptr (GError) error = NULL;

    if (property == NULL)
      g_error ("%s has no property “%s”", record->schema->tag, sides[0]);
    if (!gb_value_parse (record, property, sides[1], &error))
      g_error ("%s: %s", *pair, error->message);
  }
}

GbBoard *
test_board_new (const char *settings)
{
  GbBoard *board = gb_board_new_empty ();

  test_board_set (board, GB_ID_SETTINGS, settings);
  return board;
}

GbId
test_board_add (GbBoard *board, const GbKind *kind, const char *format, ...)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (kind);
  g_autofree char *name = g_strdup_printf ("G%u", gb_board_get_free_id (board));
  g_autofree char *settings = NULL;
  va_list arguments;

  va_start (arguments, format);
  settings = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gb_gizmo_set_name (gizmo, name);
  apply_settings (&gizmo->record, settings);
  return gb_board_add (board, &gizmo->record);
}

void
test_board_set (GbBoard *board, GbId id, const char *settings)
{
  g_autoptr (GbRecord) copy = gb_record_copy (gb_board_get (board, id));

  apply_settings (copy, settings);
  gb_board_put (board, id, copy);
}

void
test_board_add_step (GbBoard *board, GbId list, int depth, GbStepType type, const char *settings)
{
  g_autoptr (GbRecord) copy = gb_record_copy (gb_board_get (board, list));
  g_autoptr (GbRecord) step = &gb_step_new (type, depth)->record;
  const GbSteps *old = ((const GbActionList *) copy)->steps;
  g_autofree const GbStep **steps = g_new (const GbStep *, old->len + 1);

  apply_settings (step, settings);
  memcpy (steps, old->at, old->len * sizeof (const GbStep *));
  steps[old->len] = (const GbStep *) step;
  gb_record_take_owned (copy, gb_schema_find (copy->schema, "steps"),
                        gb_steps_new (steps, old->len + 1));
  gb_board_put (board, list, copy);
}

static GbId
add_wire (GbBoard *board, GbSource source, GbId target)
{
  g_autoptr (GbWire) wire = gb_wire_new (source, target, GB_ACTION_DEFAULT);

  return gb_board_add (board, &wire->record);
}

GbId
test_board_connect (GbBoard *board, GbId source, GbId target)
{
  return add_wire (board, (GbSource){ .gizmo = source, .event = GB_EVENT_HIT }, target);
}

GbId
test_board_bind (GbBoard *board, GbKey key, GbKeyDirection direction, GbId target)
{
  return add_wire (board, (GbSource){ .key = key, .event = direction }, target);
}
