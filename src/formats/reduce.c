/* Cuts a board down to what the standard formats can say, so that their writers need not judge. */
#include "formats/classic.h"
#include "formats/wiring.h"
#include "kinds/kinds.h"
#include "model/check.h"
#include "model/names.h"
#include "model/value.h"

#include <glib/gi18n.h>

#define TEXT_NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

typedef struct {
  const GbBoard *original;
  GbBoard *reduced;
  GbFormat format;
  GPtrArray *losses;
  GbNames *names;             /* of the original's gizmos, and those made up since */
  GHashTable *original_wires; /* of GbWire */
  GHashTable *reduced_wires;
} Reduction;

G_GNUC_PRINTF (2, 3)
static void
lose (Reduction *reduction, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  if (reduction->losses == NULL)
    return;
  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (reduction->losses, sentence, g_str_equal, NULL))
    g_ptr_array_add (reduction->losses, g_steal_pointer (&sentence));
}

static void
reduce_orientation (Reduction *reduction, GbGizmo *copy, const GbGizmo *gizmo)
{
  double degrees = 90 * round (gizmo->orientation / 90);

  if (degrees != gizmo->orientation)
    lose (reduction, _ ("Orientations are rounded to quarter turns"));
  copy->orientation = fmod (degrees + 360, 360);
}

static void
reduce_number (Reduction *reduction, GbRecord *copy, const GbProperty *property, double number)
{
  gboolean in_cells = property->section == GB_SECTION_PLACE
                      && gb_classic_find (copy->schema)->placing != GB_PLACED_BY_CENTRE;

  if (in_cells && round (number) != number)
    lose (reduction, _ ("Positions and sizes are rounded to whole cells"));
  gb_record_set_number (copy, property, in_cells ? round (number) : number);
}

static void
reduce_name (Reduction *reduction, GbGizmo *copy, const GbGizmo *gizmo)
{
  const char *reserved = gb_board_get_gizmo (reduction->reduced, GB_ID_OUTER_WALLS)->name;
  g_autofree char *stem = NULL;
  g_autofree char *name = NULL;

  gb_gizmo_set_name (copy, gizmo->name);
  if (g_str_equal (gizmo->name, reserved))
    lose (reduction, _ ("The name “%s” is reserved, and is replaced"), reserved);
  else if (reduction->format == GB_FORMAT_TEXT
           && gizmo->name[strspn (gizmo->name, TEXT_NAME_CHARACTERS)] != '\0')
    lose (reduction, _ ("Names with characters other than A to Z, digits and “_” are replaced"));
  else
    return;

  stem = g_strconcat (gb_classic_find (gizmo->record.schema)->keyword, "_", NULL);
  name = gb_names_invent (reduction->names, stem);
  gb_gizmo_set_name (copy, name);
  gb_names_add (reduction->names, copy);
}

static void
lose_if_changed (Reduction *reduction, const GbRecord *record, const GbProperty *property)
{
  if (!gb_value_is_default (record, property))
    /* Translators: a kind of gizmo and one of its properties. */
    lose (reduction, _ ("%s: “%s” goes back to its default"), _ (record->schema->label),
          _ (property->label));
}

static void
reduce_properties (Reduction *reduction, const GbRecord *record, const GbClassic *classic)
{
  g_autoptr (GbRecord) copy = gb_record_new (record->schema);

  GB_SCHEMA_FOR_EACH (property, record->schema) {
    /* Squares and circles have no orientation in these formats, but look the same without. */
    if (g_str_equal (property->key, "orientation"))
      reduce_orientation (reduction, (GbGizmo *) copy, gb_record_as_gizmo (record));
    else if (!g_strv_contains (classic->keys, property->key))
      lose_if_changed (reduction, record, property);
    else if (g_str_equal (property->key, "name"))
      reduce_name (reduction, (GbGizmo *) copy, gb_record_as_gizmo (record));
    else
      reduce_number (reduction, copy, property, gb_record_get_number (record, property));
  }
  copy->id = record->id;
  gb_board_put (reduction->reduced, copy->id, copy);
}

/* A key that raises a flipper and lowers it again does just what a toggle on each edge does. */
static gboolean
is_half_of_hold (const Reduction *reduction, const GbWire *wire)
{
  const GbKind *kind = gb_gizmo_get_kind (gb_board_get_gizmo (reduction->original, wire->target));
  const guint actions[] = {
    [GB_KEY_DOWN] = kind->press_action, [GB_KEY_UP] = kind->release_action
  };
  g_autoptr (GbWire) other_half = (GbWire *) gb_record_copy (&wire->record);

  if (!gb_source_is_key (wire->source) || wire->action != actions[wire->source.event])
    return FALSE;
  other_half->source.event = wire->source.event == GB_KEY_DOWN ? GB_KEY_UP : GB_KEY_DOWN;
  other_half->action = actions[other_half->source.event];
  return g_hash_table_contains (reduction->original_wires, other_half);
}

static void
reduce_wire (Reduction *reduction, const GbWire *wire)
{
  g_autoptr (GbWire) copy = gb_wire_new (wire->source, wire->target, GB_ACTION_DEFAULT);

  if (!gb_board_has_ends (reduction->reduced, wire))
    return;
  if ((!gb_source_is_key (wire->source) && wire->source.event != GB_EVENT_HIT)
      || (wire->action != GB_ACTION_DEFAULT && !is_half_of_hold (reduction, wire))) {
    lose (reduction, _ ("Wires with a named event or action are left out"));
    return;
  }
  GB_SCHEMA_FOR_EACH (property, wire->record.schema)
    lose_if_changed (reduction, &wire->record, property);
  copy->source.key = gb_key_to_classic (wire->source.key);
  if (gb_key_is_control (wire->source.key))
    lose (reduction, _ ("Controls, which players can remap, become their default keys"));
  else if (copy->source.key != wire->source.key)
    lose (reduction, _ ("Keys that a keyboard has twice, such as Shift, are no longer told apart"));
  if (g_hash_table_contains (reduction->reduced_wires, copy)) {
    lose (reduction, _ ("Wires that become alike are merged"));
    return;
  }
  copy->record.id = wire->record.id;
  gb_board_put (reduction->reduced, copy->record.id, &copy->record);
  g_hash_table_add (reduction->reduced_wires, g_steal_pointer (&copy));
}

GbBoard *
gb_classic_reduce (const GbBoard *board, GbFormat format, GPtrArray *losses)
{
  g_autoptr (GbNames) names = gb_names_new ();
  g_autoptr (GHashTable) original_wires = gb_wire_set_new ();
  g_autoptr (GHashTable) reduced_wires = gb_wire_set_new ();
  Reduction reduction = {
    board, gb_board_new_empty (), format, losses, names, original_wires, reduced_wires,
  };

  GB_BOARD_FOR_EACH (record, board) {
    if (gb_record_as_gizmo (record) != NULL)
      gb_names_add (names, gb_record_as_gizmo (record));
    else if (gb_record_as_wire (record) != NULL)
      g_hash_table_add (original_wires, (gpointer) gb_record_ref (record));
  }
  GB_BOARD_FOR_EACH (record, board) {
    const GbClassic *classic = gb_classic_find (record->schema);

    if (classic != NULL)
      reduce_properties (&reduction, record, classic);
    else if (gb_record_as_resource (record) != NULL)
      lose (&reduction, _ ("Images, sounds and fonts are left out"));
    else if (gb_record_as_check (record) != NULL)
      lose (&reduction, _ ("The board’s checks are left out"));
    else if (gb_record_as_gizmo (record) != NULL)
      /* Translators: a kind of gizmo. */
      lose (&reduction, _ ("%s: every one is left out, with its wires"), _ (record->schema->label));
  }
  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_wire (record) != NULL)
      reduce_wire (&reduction, gb_record_as_wire (record));
  return reduction.reduced;
}
