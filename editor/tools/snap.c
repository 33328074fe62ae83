#include "tools/snap.h"

#include "edit/placement.h"

#define BALL_STEP 0.25

/* What merely touches the edge must not lose a step to a rounding error. */
#define TOLERANCE 1e-9

double
gb_snap_get_step (const GPtrArray *gizmos)
{
  for (guint i = 0; i < gizmos->len; i++)
    if (!gb_gizmo_is (gizmos->pdata[i], GB_TRAIT_TRANSLATABLE))
      return 1;
  return BALL_STEP;
}

/* Staying put is always in range, even for what is already off the board. */
static double
snap_between (double offset, double least, double most, double step)
{
  double fewest_steps = MIN (ceil (least / step - TOLERANCE), 0);
  double most_steps = MAX (floor (most / step + TOLERANCE), 0);

  return CLAMP (round (offset / step), fewest_steps, most_steps) * step;
}

GbVec
gb_snap_offset (const GPtrArray *gizmos, GbVec offset, const GbSettings *settings)
{
  double step = gb_snap_get_step (gizmos);
  GbBox all = GB_BOX_EMPTY;

  for (guint i = 0; i < gizmos->len; i++)
    all = gb_box_union (all, gb_placement_get_footprint (gizmos->pdata[i]));
  return gb_vec (snap_between (offset.x, -all.min.x, settings->width - all.max.x, step),
                 snap_between (offset.y, -all.min.y, settings->height - all.max.y, step));
}

GPtrArray *
gb_snap_shift (const GPtrArray *gizmos, GbVec offset)
{
  GPtrArray *shifted = g_ptr_array_new_full (gizmos->len, (GDestroyNotify) gb_gizmo_unref);

  for (guint i = 0; i < gizmos->len; i++) {
    GbGizmo *copy = gb_gizmo_copy (gizmos->pdata[i]);

    gb_placement_shift (copy, offset);
    g_ptr_array_add (shifted, copy);
  }
  return shifted;
}

GbChange *
gb_snap_plan_move (GbDocument *document, const GPtrArray *shifted)
{
  GbChange *change = gb_change_new ();

  for (guint i = 0; i < shifted->len; i++) {
    const GbRecord *after = shifted->pdata[i];

    gb_change_add (change, gb_board_get (gb_document_get_board (document), after->id), after);
  }
  return change;
}
