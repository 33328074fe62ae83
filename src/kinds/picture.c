#include "kinds/common.h"

typedef struct {
  GbSized sized;
  char *image;
} Picture;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  { "image", N_ ("Image"), N_ ("One of the board’s images, stretched to fit"),
    .type = GB_VALUE_REFERENCE, .offset = offsetof (Picture, image),
    .referent = GB_REFERENT_RESOURCE, .referent_tag = "image" },
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_USUAL_SIZE (0.1, 2, 2),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* Two hills and a sun. */
static void
add_placeholder (GbLook *look, GbBox box)
{
  double w = box.max.x, h = box.max.y;

  gb_look_add (look, GB_ROLE_FAINT, gb_shape_box (box, 0.08 * MIN (w, h)));
  gb_look_add (look, GB_ROLE_LIGHT,
               gb_shape_circle (gb_vec (0.74 * w, 0.27 * h), 0.1 * MIN (w, h)));
  gb_look_add (look, GB_ROLE_DARK,
               gb_shape_triangle (gb_vec (0.67 * w, 0.52 * h), gb_vec (0.9 * w, 0.85 * h),
                                  gb_vec (0.44 * w, 0.85 * h), 0));
  gb_look_add (look, GB_ROLE_BODY,
               gb_shape_triangle (gb_vec (0.38 * w, 0.33 * h), gb_vec (0.68 * w, 0.85 * h),
                                  gb_vec (0.1 * w, 0.85 * h), 0));
}

static void
picture_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const char *image = ((const Picture *) gizmo)->image;

  if (gb_reference_is_empty (image))
    add_placeholder (look, gb_sized_get_box (gizmo));
  else
    look->image = (GbImage){ image, gb_sized_get_box (gizmo) };
}

const GbKind gb_kind_picture = {
  .schema = { GB_RECORD_GIZMO, "picture", N_ ("Picture"),
              N_ ("Shows an image, which balls pass over"), sizeof (Picture), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_BODILESS | GB_TRAIT_DRAGGED_OUT,
  .hue = GB_HUE_GREEN,
  .events = gb_click_events,
  .actions = gb_flash_actions,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = picture_look,
  .state_size = sizeof (GbState),
  .click = gb_raise_click,
};
