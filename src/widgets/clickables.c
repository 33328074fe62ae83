#include "widgets/clickables.h"

#include "model/step.h"

static void
add_awaited (GHashTable *names, const GbActionList *list)
{
  for (guint i = 0; i < list->steps->len; i++) {
    const char *target = gb_step_get_target (list->steps->at[i], list);

    if (gb_step_get_type (list->steps->at[i]) == GB_STEP_WAIT_FOR && target != NULL)
      g_hash_table_add (names, (gpointer) target);
  }
}

GPtrArray *
gb_clickables_find (const GbWorld *world)
{
  const GbBoard *board = gb_world_get_board (world);
  g_autoptr (GHashTable) heard = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *clickables = g_ptr_array_new ();

  if (!gb_world_uses_key (world, GB_KEY_MOUSE_LEFT))
    return clickables;

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (wire != NULL && !gb_source_is_key (wire->source))
      g_hash_table_add (heard, gb_board_get_gizmo (board, wire->source.gizmo)->name);
    else if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST))
      add_awaited (heard, (const GbActionList *) gizmo);
  }
  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL && gb_gizmo_get_kind (gizmo)->click != NULL
        && g_hash_table_contains (heard, gizmo->name))
      g_ptr_array_add (clickables, (gpointer) gizmo);
  }
  return clickables;
}
