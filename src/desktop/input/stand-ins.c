#include "desktop/input/stand-ins.h"

#include "model/kind.h"
#include "model/wire.h"

static GPtrArray *
list_plain_key_wires (const GbBoard *board)
{
  GPtrArray *wires = g_ptr_array_new ();

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);

    if (wire != NULL && gb_source_is_key (wire->source) && !gb_key_is_control (wire->source.key))
      g_ptr_array_add (wires, (gpointer) wire);
  }
  return wires;
}

/* A key that would work a gizmo a second time is left out, since two toggles cancel. */
static GbButtons
choose_keys (const GPtrArray *wires)
{
  g_autoptr (GHashTable) workers = g_hash_table_new (NULL, NULL);
  GbButtons candidates = { .len = 0 }, chosen = { .len = 0 };

  for (guint i = 0; i < wires->len; i++)
    gb_buttons_add (&candidates, ((const GbWire *) wires->pdata[i])->source.key);
  for (const GbKey *key = candidates.at; key < candidates.at + candidates.len; key++) {
    gboolean clashes = FALSE;

    for (guint i = 0; i < wires->len && !clashes; i++) {
      const GbWire *wire = wires->pdata[i];

      clashes = wire->source.key == *key
                && g_hash_table_contains (workers, GUINT_TO_POINTER (wire->target));
    }
    if (clashes)
      continue;
    gb_buttons_add (&chosen, *key);
    for (guint i = 0; i < wires->len; i++) {
      const GbWire *wire = wires->pdata[i];

      if (wire->source.key == *key)
        g_hash_table_add (workers, GUINT_TO_POINTER (wire->target));
    }
  }
  return chosen;
}

static GbButtons
find_for_control (const GbWorld *world, const GPtrArray *key_wires, GbKey control)
{
  const GbBoard *board = gb_world_get_board (world);
  g_autoptr (GPtrArray) wires = g_ptr_array_new ();
  GbButtons keys;

  if (gb_world_uses_key (world, control))
    return (GbButtons){ { control }, 1 };

  for (guint i = 0; i < key_wires->len; i++) {
    const GbWire *wire = key_wires->pdata[i];

    if (gb_gizmo_get_kind (gb_board_get_gizmo (board, wire->target))->control == control)
      g_ptr_array_add (wires, key_wires->pdata[i]);
  }
  keys = choose_keys (wires);
  if (keys.len == 0 && gb_world_uses_key (world, gb_key_to_classic (control)))
    gb_buttons_add (&keys, gb_key_to_classic (control));
  return keys;
}

void
gb_stand_ins_find (const GbWorld *world, GbButtons keys[GB_N_CONTROLS])
{
  g_autoptr (GPtrArray) key_wires = list_plain_key_wires (gb_world_get_board (world));

  for (guint i = 0; i < GB_N_CONTROLS; i++)
    keys[i] = find_for_control (world, key_wires, gb_controls[i]);
}
