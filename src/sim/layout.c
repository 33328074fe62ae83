#include "sim/layout.h"

#include "model/names.h"

#include <stdlib.h>

static int
compare_bodies (const void *first, const void *second)
{
  const GbGizmo *a = ((const GbBody *) first)->gizmo, *b = ((const GbBody *) second)->gizmo;

  if (a->position.y != b->position.y)
    return GB_COMPARE (a->position.y, b->position.y);
  if (a->position.x != b->position.x)
    return GB_COMPARE (a->position.x, b->position.x);
  return strcmp (a->name, b->name);
}

static void
list_bodies (GbLayout *layout)
{
  GbCounts counts = gb_board_get_counts (layout->board);

  GB_ARRAY_SET_CAPACITY (layout->bodies, counts.gizmos + counts.balls + 2);
  GB_BOARD_FOR_EACH (record, layout->board)
    if (gb_record_as_gizmo (record) != NULL)
      GB_ARRAY_PUSH (layout->bodies) =
        (GbBody){ gb_record_as_gizmo (record), .agent = GB_NO_INDEX, .number = GB_NO_INDEX };
  qsort (layout->bodies.at, layout->bodies.len, sizeof (GbBody), compare_bodies);

  layout->bodies_by_id = g_new (guint32, gb_board_get_free_id (layout->board));
  GB_ARRAY_FOR_EACH (index, layout->bodies)
    layout->bodies_by_id[layout->bodies.at[index].gizmo->record.id] = index;
}

static gboolean
uses_names (const GbGizmo *gizmo)
{
  if (gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST) || gb_gizmo_get_kind (gizmo)->value != NULL)
    return TRUE;
  GB_SCHEMA_FOR_EACH (property, gizmo->record.schema)
    if (property->type == GB_VALUE_REFERENCE
        && !gb_reference_is_empty (gb_record_get_owned (&gizmo->record, property)))
      return TRUE;
  return FALSE;
}

static void
index_names (GbLayout *layout)
{
  gboolean needed = FALSE;

  layout->bodies_by_name = g_hash_table_new (gb_name_hash, g_str_equal);
  GB_ARRAY_FOR_EACH (index, layout->bodies)
    needed = needed || uses_names (layout->bodies.at[index].gizmo);
  for (GbBody *body = layout->bodies.at; needed && body < layout->bodies.at + layout->bodies.len;
       body++)
    g_hash_table_insert (layout->bodies_by_name, body->gizmo->name, body);
}

GbLayout *
gb_layout_new (const GbBoard *board)
{
  GbLayout *layout = g_atomic_rc_box_new0 (GbLayout);

  layout->board = gb_board_copy (board);
  list_bodies (layout);
  index_names (layout);
  gb_layout_plan_steps (layout);
  gb_layout_plan_agents (layout);
  gb_layout_list_solids (layout);
  gb_layout_list_wires (layout);
  return layout;
}

GbLayout *
gb_layout_ref (GbLayout *layout)
{
  return g_atomic_rc_box_acquire (layout);
}

static void
clear_layout (GbLayout *layout)
{
  gb_board_free (layout->board);
  gb_grid_clear (&layout->grid);
  g_hash_table_unref (layout->bodies_by_name);
  g_aligned_free (layout->solids.at);
  g_free (layout->bodies.at);
  g_free (layout->bodies_by_id);
  g_free (layout->wires.at);
  g_free (layout->key_wires.at);
  g_free (layout->agents.at);
  g_free (layout->lists.at);
  g_free (layout->steps.at);
  g_free (layout->fixtures.at);
  g_free (layout->levels.at);
  g_free (layout->clickables.at);
}

void
gb_layout_unref (GbLayout *layout)
{
  g_atomic_rc_box_release_full (layout, (GDestroyNotify) clear_layout);
}

const GbBody *
gb_layout_find_body (const GbLayout *layout, GbId id)
{
  return gb_board_get_gizmo (layout->board, id) != NULL
           ? &layout->bodies.at[layout->bodies_by_id[id]]
           : NULL;
}

guint32
gb_layout_find_name (const GbLayout *layout, const char *name)
{
  const GbBody *body =
    gb_reference_is_empty (name) ? NULL : g_hash_table_lookup (layout->bodies_by_name, name);

  return body != NULL ? (guint32) (body - layout->bodies.at) : GB_NO_INDEX;
}
