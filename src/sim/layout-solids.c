/* Breaks the parts of every body into edges, and indexes those that stay put. */
#include "sim/layout.h"

/* In L². On a larger board, a grid that is compact is also the quicker. */
#define MAX_FINELY_INDEXED_AREA 40000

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
add_gizmo_solids (GbLayout *layout, GbGridBuilder *grid, guint32 index)
{
  const GbBody *body = &layout->bodies.at[index];
  GbPart parts[GB_MAX_PARTS];
  guint n_parts = gb_gizmo_get_parts (body->gizmo, parts);
  GbFrame frame = gb_gizmo_get_frame (body->gizmo);
  gboolean moves = body->number != GB_NO_INDEX;

  if (moves)
    frame.origin = gb_vec_sub (frame.origin, gb_gizmo_get_pivot (body->gizmo));
  for (guint i = 0; i < n_parts; i++) {
    GbSolid solid = {
      .body = index,
      .layers = (guint8) (1 << body->gizmo->layer),
      .part = (guint8) i,
      .moves = moves,
      .senses = parts[i].role != GB_PART_SOLID,
      .opens = parts[i].role == GB_PART_OPENER,
      .of_agent = body->agent != GB_NO_INDEX,
      .encloses = !moves && parts[i].shape.filled,
    };

    add_solids (layout, grid, solid, &parts[i].shape, frame);
  }
}

/* So that each takes one cache line and not parts of two. */
static void
align_solids (GbLayout *layout)
{
  g_autofree GbSolid *unaligned = layout->solids.at;

  layout->solids.at = g_aligned_alloc (layout->solids.len, sizeof (GbSolid), GB_CACHE_LINE);
  memcpy (layout->solids.at, unaligned, layout->solids.len * sizeof (GbSolid));
}

void
gb_layout_list_solids (GbLayout *layout)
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
    else
      add_gizmo_solids (layout, grid, index);
  }
  layout->bodies.at[layout->bodies.len] = (GbBody){ .first_solid = layout->solids.len };
  align_solids (layout);
  layout->grid = gb_grid_builder_finish (grid);
}
