#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  GbPath *path;
  double thickness;
} Wall;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_POINTS (offsetof (Wall, path), "0 2 90, 2 0"),
  GB_PROPERTY_LENGTH ("thickness", N_ ("Thickness"), N_ ("From face to face"),
                      offsetof (Wall, thickness), 0, 10, 0.25),
  GB_PROPERTIES_MATERIAL (1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static const GbPreset presets[] = {
  { N_ ("Wall"),
    N_ ("A rail of lines and arcs, for balls to roll along"),
    { { "elasticity", "0.3" } } },
  { 0 },
};

static GbShape
wall_outline (const GbGizmo *gizmo)
{
  const Wall *wall = (const Wall *) gizmo;

  return gb_shape_stroke (wall->path, wall->thickness / 2);
}

static void
wall_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const Wall *wall = (const Wall *) gizmo;

  gb_look_add (look, GB_ROLE_SOLID, gb_shape_stroke (wall->path, MAX (wall->thickness / 2, 0.02)));
}

const GbKind gb_kind_wall = {
  .schema = { GB_RECORD_GIZMO, "wall", N_ ("Wall"), N_ ("A rail of lines and arcs"), sizeof (Wall),
              properties },
  .category = GB_CATEGORY_SHAPES,
  .traits = GB_TRAIT_DRAWN,
  .hue = GB_HUE_SLATE,
  .noises = { .impact = GB_NOISE_KNOCK },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .presets = presets,
  .box = gb_outline_get_box,
  .outline = wall_outline,
  .look = wall_look,
  .mirror = gb_mirror_path,
};
