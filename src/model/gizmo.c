#include "model/gizmo.h"

#include "geometry/trig.h"
#include "model/kind.h"
#include "model/limits.h"

#define N_STRATA 6

GbGizmo *
gb_gizmo_new (const GbKind *kind)
{
  GbGizmo *gizmo = (GbGizmo *) gb_record_new (&kind->schema);

  /* Also for a kind that does not offer these as properties. */
  gizmo->enabled = gizmo->visible = TRUE;
  gizmo->opacity = 1;
  return gizmo;
}

GbGizmo *
gb_gizmo_copy (const GbGizmo *gizmo)
{
  return (GbGizmo *) gb_record_copy (&gizmo->record);
}

void
gb_gizmo_unref (const GbGizmo *gizmo)
{
  gb_record_unref ((const GbRecord *) gizmo);
}

void
gb_gizmo_set_name (GbGizmo *gizmo, const char *name)
{
  char *copy = g_strdup (name);

  g_free (gizmo->name);
  gizmo->name = copy;
}

gboolean
gb_property_is_pose (const GbProperty *property)
{
  return property->offset >= offsetof (GbGizmo, position)
         && property->offset <= offsetof (GbGizmo, orientation);
}

GbFrame
gb_gizmo_get_frame (const GbGizmo *gizmo)
{
  if (gizmo->orientation == 0)
    return (GbFrame){ gizmo->position, { 1, 0 } };
  return gb_frame_about (gb_box_centre (gb_gizmo_get_kind (gizmo)->box (gizmo)),
                         gb_direction (gizmo->orientation), gizmo->position);
}

GbVec
gb_gizmo_get_pivot (const GbGizmo *gizmo)
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbVec local = kind->pivot != NULL ? kind->pivot (gizmo) : gb_box_centre (kind->box (gizmo));

  return gb_frame_apply (gb_gizmo_get_frame (gizmo), local);
}

GbFrame
gb_gizmo_get_posed_frame (const GbGizmo *gizmo, GbPose pose)
{
  GbFrame frame = gb_gizmo_get_frame (gizmo);

  if (pose.degrees == 0)
    return (GbFrame){ gb_vec_add (frame.origin, pose.shift), frame.axis };
  return gb_frame_nest (
    gb_frame_about (gb_gizmo_get_pivot (gizmo), gb_direction (pose.degrees), pose.shift), frame);
}

GbBox
gb_gizmo_get_bounds (const GbGizmo *gizmo)
{
  GbBox box = gb_gizmo_get_kind (gizmo)->box (gizmo);
  GbFrame frame = gb_gizmo_get_frame (gizmo);

  return gb_box_union (
    gb_box_between (gb_frame_apply (frame, box.min), gb_frame_apply (frame, box.max)),
    gb_box_between (gb_frame_apply (frame, gb_vec (box.min.x, box.max.y)),
                    gb_frame_apply (frame, gb_vec (box.max.x, box.min.y))));
}

double
gb_gizmo_get_distance (const GbGizmo *gizmo, GbPose pose, GbVec point)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);

  return gb_shape_get_distance (&outline,
                                gb_frame_undo (gb_gizmo_get_posed_frame (gizmo, pose), point));
}

/* From the bottom: decoration, sensors, solids, balls, what is overhead, and logic badges. */
static int
get_stratum (const GbGizmo *gizmo)
{
  if (gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return 5;
  if (gb_gizmo_is (gizmo, GB_TRAIT_OVERHEAD))
    return 4;
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    return 3;
  if (gb_gizmo_is (gizmo, GB_TRAIT_BODILESS))
    return 0;
  return gb_gizmo_is (gizmo, GB_TRAIT_SENSOR) ? 1 : 2;
}

int
gb_gizmo_get_depth (const GbGizmo *gizmo, int layer)
{
  return (gizmo->priority * GB_LAYERS + layer) * N_STRATA + get_stratum (gizmo);
}

int
gb_gizmo_compare_depth (const GbGizmo *a, const GbGizmo *b)
{
  int difference = gb_gizmo_get_depth (a, a->layer) - gb_gizmo_get_depth (b, b->layer);

  if (difference != 0)
    return difference;
  return (a->record.id > b->record.id) - (a->record.id < b->record.id);
}
