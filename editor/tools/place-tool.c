/* Places gizmos of one kind, one after another, where a ghost shows. */
#include "edit/groups.h"
#include "edit/placement.h"
#include "model/value.h"
#include "tools/snap.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

typedef struct {
  GbTool tool;
  double degrees; /* how far the user has turned the ghost */
} PlaceTool;

static GbGizmo *
new_pattern (const PlaceTool *self)
{
  GbGizmo *gizmo = gb_gizmo_new_from_preset (self->tool.kind, self->tool.preset);

  gb_placement_turn (gizmo, self->degrees);
  return gizmo;
}

static GbGizmo *
new_centred_ghost (const PlaceTool *self, GbVec point, const GbSettings *settings)
{
  g_autoptr (GPtrArray) pattern = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_gizmo_unref);
  g_autoptr (GPtrArray) shifted = NULL;
  GbVec centre;

  g_ptr_array_add (pattern, new_pattern (self));
  centre = gb_box_centre (gb_gizmo_get_bounds (pattern->pdata[0]));
  shifted = gb_snap_shift (pattern, gb_snap_offset (pattern, gb_vec_sub (point, centre), settings));
  return g_ptr_array_steal_index (shifted, 0);
}

static GbGizmo *
new_stretched_ghost (const PlaceTool *self, GbVec from, GbVec to, const GbSettings *settings)
{
  const GbSchema *schema = &self->tool.kind->schema;
  GbBox cells =
    gb_box_between (gb_placement_get_cell (from, settings), gb_placement_get_cell (to, settings));
  GbVec size = gb_vec_add (gb_box_size (cells), gb_vec (1, 1));
  GbGizmo *ghost = new_pattern (self);

  if (fmod (ghost->orientation, 180) != 0)
    size = gb_vec (size.y, size.x);
  gb_value_set (&ghost->record, gb_schema_find (schema, "width"), size.x, NULL);
  gb_value_set (&ghost->record, gb_schema_find (schema, "height"), size.y, NULL);
  gb_placement_shift (ghost, gb_vec_sub (cells.min, gb_gizmo_get_bounds (ghost).min));
  return ghost;
}

static gboolean
is_dragged_out (const GbTool *tool)
{
  return (tool->kind->traits & GB_TRAIT_DRAGGED_OUT) != 0;
}

static void
place_move (GbTool *tool, const GbPointer *pointer)
{
  const GbSettings *settings = gb_board_get_settings (gb_document_get_board (tool->document));
  GbVec start = tool->pressed ? tool->press_point : pointer->point;
  GbGizmo *ghost;

  if (!gb_box_has (gb_box_grow (gb_settings_get_box (settings), 1), start))
    return;
  ghost = is_dragged_out (tool) && tool->dragged
            ? new_stretched_ghost ((PlaceTool *) tool, start, pointer->point, settings)
            : new_centred_ghost ((PlaceTool *) tool, pointer->point, settings);
  g_ptr_array_add (tool->feedback.ghosts, ghost);
  gb_document_can_place (tool->document, ghost, &tool->feedback.refusal);
}

static gboolean
place_release (GbTool *tool, const GbPointer *pointer, GError **error)
{
  const GPtrArray *ghosts = tool->feedback.ghosts;

  return ghosts->len == 0 || gb_document_place (tool->document, ghosts->pdata[0], error);
}

static gboolean
place_rotate (GbTool *tool, GError **error)
{
  PlaceTool *self = (PlaceTool *) tool;
  g_autoptr (GbGizmo) pattern = new_pattern (self);

  if (!gb_gizmo_rotate (pattern, error))
    return FALSE;
  self->degrees += 90;
  return TRUE;
}

static const char *
place_get_hint (const GbTool *tool)
{
  if (gb_document_get_receiving_group (tool->document, tool->kind) != NULL)
    return _ ("It will join the selection’s group · Esc stops");
  if (is_dragged_out (tool))
    return _ ("Click to place, or drag out its size · Esc stops");
  if (gb_schema_find (&tool->kind->schema, "orientation") == NULL)
    return _ ("Click to place · Esc stops");
  return _ ("Click to place · R rotates · Esc stops");
}

const GbToolClass gb_place_tool = {
  .size = sizeof (PlaceTool),
  .cursor = "crosshair",
  .move = place_move,
  .release = place_release,
  .get_hint = place_get_hint,
  .rotate = place_rotate,
};
