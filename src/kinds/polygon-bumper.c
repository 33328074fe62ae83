#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  GbPath *path;
} Polygon;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_POINTS (offsetof (Polygon, path), "1 0, 2 0.75, 1.6 2, 0.4 2, 0 0.75"),
  GB_PROPERTIES_MATERIAL (1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
polygon_outline (const GbGizmo *gizmo)
{
  return gb_shape_fill (((const Polygon *) gizmo)->path);
}

static void
polygon_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_SOLID, polygon_outline (gizmo));
}

const GbKind gb_kind_polygon_bumper = {
  .schema = { GB_RECORD_GIZMO, "polygonBumper", N_ ("Polygon"), N_ ("A bumper of any outline"),
              sizeof (Polygon), properties },
  .category = GB_CATEGORY_SHAPES,
  .traits = GB_TRAIT_DRAWN,
  .hue = GB_HUE_TEAL,
  .noises = { .impact = GB_NOISE_KNOCK },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = polygon_outline,
  .look = polygon_look,
  .mirror = gb_mirror_path,
};
