#include "kinds/common.h"

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,     GB_PROPERTY_ORIENTATION,      GB_PROPERTIES_SIZE (0.1),
  GB_PROPERTIES_MATERIAL (1), GB_PROPERTIES_LAYER_AND_LOOK, { 0 },
};

/* Unturned, the right angle is at the top left. */
static GbShape
triangle_outline (const GbGizmo *gizmo)
{
  GbVec size = gb_sized_get_box (gizmo).max;

  return gb_shape_triangle (gb_vec (0, 0), gb_vec (size.x, 0), gb_vec (0, size.y), 0);
}

/* Shrinking about the centre of the inscribed circle moves all three sides in alike. */
static GbShape
get_inset (const GbGizmo *gizmo, double share_of_unit)
{
  GbVec size = gb_sized_get_box (gizmo).max;
  double inradius = (size.x + size.y - gb_vec_length (size)) / 2;
  GbShape shape = triangle_outline (gizmo);

  for (guint i = 0; i < shape.n_vertices; i++)
    shape.few[i].point = gb_vec_mix (shape.few[i].point, gb_vec (inradius, inradius),
                                     share_of_unit / MAX (inradius, 0.29));
  return shape;
}

static void
triangle_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_SOLID, triangle_outline (gizmo));
  gb_look_add (look, GB_ROLE_CAP, get_inset (gizmo, 0.2));
}

/* A quarter turn takes the right angle to the top right, with the two legs exchanged. */
static void
triangle_mirror (GbGizmo *copy)
{
  GbSized *sized = (GbSized *) copy;
  double width = sized->width;

  sized->width = sized->height;
  sized->height = width;
  copy->orientation += copy->orientation > 270 ? -270 : 90;
}

const GbKind gb_kind_triangle_bumper = {
  .schema = { GB_RECORD_GIZMO, "triangleBumper", N_ ("Triangle"),
              N_ ("A slope that turns balls aside"), sizeof (GbSized), properties },
  .category = GB_CATEGORY_CLASSIC,
  .traits = GB_TRAIT_CLAIMS_CELLS,
  .hue = GB_HUE_BLUE,
  .noises = { .impact = GB_NOISE_PING },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_sized_get_box,
  .outline = triangle_outline,
  .look = triangle_look,
  .mirror = triangle_mirror,
};
