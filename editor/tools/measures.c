#include "tools/measures.h"

#include "edit/placement.h"
#include "model/value.h"
#include "tools/points.h"
#include "tools/snap.h"

/* In L. */
#define PROBE 0.5
#define PRECISION 0.001

static gboolean
is_length (const GbProperty *property)
{
  return property->type == GB_VALUE_NUMBER && property->section == GB_SECTION_PLACE
         && g_strcmp0 (property->unit, "L") == 0 && !gb_property_is_pose (property);
}

GbVec
gb_measures_get_size (const GbGizmo *gizmo)
{
  return gb_box_size (gb_gizmo_get_kind (gizmo)->box (gizmo));
}

static GbVec
find_rates (const GbGizmo *gizmo, const GbProperty *property)
{
  g_autoptr (GbGizmo) grown = gb_gizmo_copy (gizmo);

  gb_record_set_number (&grown->record, property,
                        gb_record_get_number (&gizmo->record, property) + PROBE);
  return gb_vec_scale (gb_vec_sub (gb_measures_get_size (grown), gb_measures_get_size (gizmo)),
                       1 / PROBE);
}

static void
prefer (GbMeasure *best, const GbProperty *property, double rate)
{
  if (rate > best->rate + PRECISION)
    *best = (GbMeasure){ property, rate };
}

GbMeasures
gb_measures_find (const GbGizmo *gizmo)
{
  GbMeasures measures = { 0 };

  if (gb_gizmo_has_points (gizmo))
    return measures;
  GB_SCHEMA_FOR_EACH (property, gizmo->record.schema)
    if (is_length (property)) {
      GbVec rates = find_rates (gizmo, property);

      prefer (&measures.x, property, rates.x);
      prefer (&measures.y, property, rates.y);
    }
  return measures;
}

GbVec
gb_measures_locate (const GbGizmo *gizmo, GbVec side)
{
  GbBox box = gb_gizmo_get_kind (gizmo)->box (gizmo);
  GbVec size = gb_box_size (box);

  return gb_frame_apply (
    gb_gizmo_get_frame (gizmo),
    gb_vec_step (gb_box_centre (box), gb_vec (side.x * size.x, side.y * size.y), 0.5));
}

static void
stretch (GbGizmo *gizmo, GbMeasure measure, double growth)
{
  double length;

  if (measure.property == NULL || growth == 0)
    return;
  length = gb_record_get_number (&gizmo->record, measure.property) + growth / measure.rate;
  gb_value_set (&gizmo->record, measure.property, gb_snap_number (length, PRECISION), NULL);
}

void
gb_measures_resize (GbGizmo *gizmo, GbVec side, GbVec size)
{
  GbMeasures measures = gb_measures_find (gizmo);
  GbVec growth = gb_vec_sub (size, gb_measures_get_size (gizmo));
  GbVec opposite = gb_vec_scale (side, -1);
  GbVec fixed = gb_measures_locate (gizmo, opposite);

  if (measures.x.property != measures.y.property) {
    stretch (gizmo, measures.x, growth.x);
    stretch (gizmo, measures.y, growth.y);
  } else if (fabs (growth.x) >= fabs (growth.y)) {
    stretch (gizmo, measures.x, growth.x);
  } else {
    stretch (gizmo, measures.y, growth.y);
  }
  gb_placement_shift (gizmo, gb_vec_sub (fixed, gb_measures_locate (gizmo, opposite)));
}
