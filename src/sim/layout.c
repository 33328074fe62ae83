#include "sim/layout.h"

#include <stdlib.h>

/* In L². On a larger board, a grid that is compact is also the quicker. */
#define MAX_FINELY_INDEXED_AREA 40000

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_bodies (const void *first, const void *second)
{
  const GbGizmo *a = ((const GbBody *) first)->gizmo, *b = ((const GbBody *) second)->gizmo;

  if (a->position.y != b->position.y)
    return COMPARE (a->position.y, b->position.y);
  if (a->position.x != b->position.x)
    return COMPARE (a->position.x, b->position.x);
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
        (GbBody){ gb_record_as_gizmo (record), .state_offset = GB_NO_INDEX };
  qsort (layout->bodies.at, layout->bodies.len, sizeof (GbBody), compare_bodies);

  layout->bodies_by_id = g_new (guint32, gb_board_get_free_id (layout->board));
  GB_ARRAY_FOR_EACH (index, layout->bodies) {
    GbBody *body = &layout->bodies.at[index];
    gsize state_size = gb_gizmo_get_kind (body->gizmo)->state_size;

    layout->bodies_by_id[body->gizmo->record.id] = index;
    if (gb_gizmo_is (body->gizmo, GB_TRAIT_TRANSLATABLE))
      body->number = layout->n_balls++;
    else if (gb_gizmo_is (body->gizmo, GB_TRAIT_MOVES))
      body->number = layout->n_movers++;
    if (state_size > 0)
      body->state_offset = layout->state_size;
    layout->state_size += (guint32) state_size;
  }
}

static void
add_solids (GbLayout *layout, GbGridBuilder *grid, GbSolid solid, const GbShape *shape,
            GbFrame frame)
{
  for (guint i = 0; i < gb_shape_count_edges (shape); i++, solid.encloses = FALSE) {
    solid.edge = gb_shape_get_edge (shape, i, frame);
    if (solid.encloses)
      gb_grid_builder_add_box (grid, layout->solids.len, gb_shape_get_bounds (shape, frame));
    else if (!solid.moves)
      gb_grid_builder_add_edge (grid, layout->solids.len, &solid.edge);
    GB_ARRAY_PUSH (layout->solids) = solid;
  }
}

static void
add_gizmo_solids (GbLayout *layout, GbGridBuilder *grid, guint32 body)
{
  const GbGizmo *gizmo = layout->bodies.at[body].gizmo;
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  GbFrame frame = gb_gizmo_get_frame (gizmo);
  GbSolid solid = {
    .body = body,
    .layers = (guint8) (1 << gizmo->layer),
    .moves = gb_gizmo_is (gizmo, GB_TRAIT_MOVES),
    .senses = gb_gizmo_is (gizmo, GB_TRAIT_SENSOR),
  };

  if (solid.moves)
    frame.origin = gb_vec_sub (frame.origin, gb_gizmo_get_pivot (gizmo));
  else
    solid.encloses = outline.filled;
  add_solids (layout, grid, solid, &outline, frame);
}

/* So that each takes one cache line and not parts of two. */
static void
align_solids (GbLayout *layout)
{
  g_autofree GbSolid *unaligned = layout->solids.at;

  layout->solids.at = g_aligned_alloc (layout->solids.len, sizeof (GbSolid), GB_CACHE_LINE);
  memcpy (layout->solids.at, unaligned, layout->solids.len * sizeof (GbSolid));
}

static void
list_solids (GbLayout *layout)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (layout->board));
  GbShape boundary = gb_shape_box (box, 0);
  gboolean is_large = box.max.x * box.max.y > MAX_FINELY_INDEXED_AREA;
  GbGridBuilder *grid = gb_grid_builder_new (box.max, is_large ? 2 : 1, is_large ? 0.5 : 1);

  GB_ARRAY_FOR_EACH (index, layout->bodies) {
    GbBody *body = &layout->bodies.at[index];

    body->first_solid = layout->solids.len;
    if (body->gizmo->record.id == GB_ID_OUTER_WALLS)
      add_solids (layout, grid, (GbSolid){ .body = index, .layers = G_MAXUINT8 }, &boundary,
                  GB_FRAME_IDENTITY);
    else if (!gb_gizmo_is (body->gizmo, GB_TRAIT_TRANSLATABLE))
      add_gizmo_solids (layout, grid, index);
  }
  layout->bodies.at[layout->bodies.len] = (GbBody){ .first_solid = layout->solids.len };
  align_solids (layout);
  layout->grid = gb_grid_builder_finish (grid);
}

static int
compare_wires (const void *first, const void *second)
{
  const GbCompiledWire *a = first, *b = second;

  if (a->source != b->source)
    return COMPARE (a->source, b->source);
  if (a->target != b->target)
    return COMPARE (a->target, b->target);
  return COMPARE (a->action, b->action);
}

static void
sort_wires (GbCompiledWires *wires)
{
  if (wires->len > 1)
    qsort (wires->at, wires->len, sizeof (GbCompiledWire), compare_wires);
}

static void
list_wires (GbLayout *layout)
{
  guint32 next = 0;

  GB_BOARD_FOR_EACH (record, layout->board) {
    const GbWire *wire = gb_record_as_wire (record);
    GbCompiledWire compiled;

    if (wire == NULL)
      continue;
    compiled = (GbCompiledWire){ wire->source.key, wire->source.event,
                                 layout->bodies_by_id[wire->target], wire->action };
    if (gb_source_is_key (wire->source)) {
      GB_ARRAY_PUSH (layout->key_wires) = compiled;
    } else {
      compiled.source = layout->bodies_by_id[wire->source.gizmo];
      GB_ARRAY_PUSH (layout->wires) = compiled;
    }
  }
  sort_wires (&layout->wires);
  sort_wires (&layout->key_wires);

  for (guint32 body = 0; body <= layout->bodies.len; body++) {
    while (next < layout->wires.len && layout->wires.at[next].source < body)
      next++;
    layout->bodies.at[body].first_wire = next;
  }
}

GbLayout *
gb_layout_new (const GbBoard *board)
{
  GbLayout *layout = g_atomic_rc_box_new0 (GbLayout);

  layout->board = gb_board_copy (board);
  list_bodies (layout);
  list_solids (layout);
  list_wires (layout);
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
  g_free (layout->bodies.at);
  g_free (layout->bodies_by_id);
  g_aligned_free (layout->solids.at);
  g_free (layout->wires.at);
  g_free (layout->key_wires.at);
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
gb_layout_seek_key (const GbLayout *layout, GbKey key)
{
  guint32 low = 0, high = layout->key_wires.len;

  while (low < high) {
    guint32 middle = (low + high) / 2;

    if (layout->key_wires.at[middle].source < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
