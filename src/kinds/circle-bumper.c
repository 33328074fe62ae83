#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  double radius;
} Circle;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_RADIUS (offsetof (Circle, radius), GB_MAX_BOARD_SIDE / 2.0, 0.5),
  GB_PROPERTIES_MATERIAL (1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
circle_outline (const GbGizmo *gizmo)
{
  double radius = ((const Circle *) gizmo)->radius;

  return gb_shape_circle (gb_vec (radius, radius), radius);
}

static void
circle_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  double radius = ((const Circle *) gizmo)->radius;
  GbVec centre = { radius, radius };

  gb_look_add (look, GB_ROLE_SOLID, circle_outline (gizmo));
  gb_look_add (look, GB_ROLE_CAP, gb_shape_circle (centre, 0.42 * radius));
}

const GbKind gb_kind_circle_bumper = {
  .schema = { GB_RECORD_GIZMO, "circleBumper", N_ ("Circle"),
              N_ ("A round peg that scatters balls"), sizeof (Circle), properties },
  .category = GB_CATEGORY_CLASSIC,
  .traits = GB_TRAIT_CLAIMS_CELLS,
  .hue = GB_HUE_GREEN,
  .noises = { .impact = GB_NOISE_PING },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = circle_outline,
  .look = circle_look,
};
