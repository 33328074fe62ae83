#include "edit/middle.h"

#include "edit/placement.h"

/* A plunger further than this from both sides of the board is not in a lane beside the table. */
#define WIDEST_LANE 3

/* Flippers that are out of line by no more than this are still a pair. */
#define PAIR_TOLERANCE 0.01

static void
keep_lower (const GbGizmo **lowest, const GbGizmo *gizmo)
{
  if (*lowest == NULL || gb_gizmo_get_pivot (gizmo).y > gb_gizmo_get_pivot (*lowest).y)
    *lowest = gizmo;
}

double
gb_board_find_table_middle (const GbBoard *board)
{
  const GbGizmo *left = NULL, *right = NULL, *plunger = NULL;
  double width = gb_board_get_settings (board)->width;
  GbBox lane;

  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);
    GbKey control = gizmo != NULL ? gb_gizmo_get_kind (gizmo)->control : GB_KEY_NONE;

    if (control == GB_KEY_LEFT_FLIPPER || control == GB_KEY_RIGHT_FLIPPER)
      keep_lower (control == GB_KEY_LEFT_FLIPPER ? &left : &right, gizmo);
    else if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_IN_LANE))
      keep_lower (&plunger, gizmo);
  }
  if (left != NULL && right != NULL
      && fabs (gb_gizmo_get_pivot (left).y - gb_gizmo_get_pivot (right).y) <= PAIR_TOLERANCE)
    return (gb_gizmo_get_pivot (left).x + gb_gizmo_get_pivot (right).x) / 2;
  if (plunger == NULL)
    return width / 2;
  lane = gb_gizmo_get_bounds (plunger);
  if (lane.min.x >= width - WIDEST_LANE)
    return floor (lane.min.x) / 2;
  return lane.max.x <= WIDEST_LANE ? (ceil (lane.max.x) + width) / 2 : width / 2;
}

double
gb_board_find_mirror_line (const GbBoard *board, const GbIdSet *ids)
{
  double x = gb_board_find_table_middle (board), width = gb_board_get_settings (board)->width;

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (gb_board_get (board, id));
    GbBox box;

    if (gizmo == NULL)
      continue;
    box = gb_box_grow (gb_placement_get_footprint (gizmo), -GB_PLACEMENT_TOLERANCE);
    if (2 * x - box.max.x < 0 || 2 * x - box.min.x > width)
      return width / 2;
  }
  return x;
}
