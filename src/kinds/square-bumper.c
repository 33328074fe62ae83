#include "kinds/common.h"

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,     GB_PROPERTY_ORIENTATION,      GB_PROPERTIES_SIZE (0.1),
  GB_PROPERTIES_MATERIAL (1), GB_PROPERTIES_LAYER_AND_LOOK, { 0 },
};

static void
square_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbBox box = gb_sized_get_box (gizmo);
  double unit = MIN (1, MIN (box.max.x, box.max.y));

  gb_look_add (look, GB_ROLE_SOLID, gb_shape_box (box, 0.08 * unit));
  gb_look_add (look, GB_ROLE_CAP, gb_shape_box (gb_box_grow (box, -0.3 * unit), 0.06 * unit));
}

const GbKind gb_kind_square_bumper = {
  .schema = { GB_RECORD_GIZMO, "squareBumper", N_ ("Square"), N_ ("A block that balls bounce off"),
              sizeof (GbSized), properties },
  .category = GB_CATEGORY_CLASSIC,
  .traits = GB_TRAIT_CLAIMS_CELLS,
  .hue = GB_HUE_RED,
  .noises = { .impact = GB_NOISE_PING },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = square_look,
};
