#include "kinds/common.h"

#define MAX_WRITTEN_SPEED 100000

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  { "xVelocity", N_ ("X velocity"), N_ ("Its speed to the right; balls are slowed to 200 L/s"),
    N_ ("L/s"), GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbTranslatable, velocity.x),
    .min = -MAX_WRITTEN_SPEED, .max = MAX_WRITTEN_SPEED },
  { "yVelocity", N_ ("Y velocity"), N_ ("Its speed downward; balls are slowed to 200 L/s"),
    N_ ("L/s"), GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbTranslatable, velocity.y),
    .min = -MAX_WRITTEN_SPEED, .max = MAX_WRITTEN_SPEED },
  GB_PROPERTY_RADIUS (offsetof (GbTranslatable, radius), 5, 0.25),
  { "mass", N_ ("Mass"), N_ ("A heavy ball pushes light ones aside"),
    .section = GB_SECTION_MATERIAL, offsetof (GbTranslatable, mass), .min = 0.001, .max = 10000,
    .initial = 1 },
  GB_PROPERTIES_MATERIAL (1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
ball_outline (const GbGizmo *gizmo)
{
  return gb_shape_circle (gb_vec (0, 0), ((const GbTranslatable *) gizmo)->radius);
}

static void
ball_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_SPHERE, ball_outline (gizmo));
}

static void
ball_mirror (GbGizmo *copy)
{
  GbTranslatable *ball = (GbTranslatable *) copy;

  ball->velocity.x = gb_negate (ball->velocity.x);
}

const GbKind gb_kind_ball = {
  .schema = { GB_RECORD_GIZMO, "ball", N_ ("Ball"),
              N_ ("Falls, bounces and sets everything else off"), sizeof (GbTranslatable),
              properties },
  .category = GB_CATEGORY_CLASSIC,
  .traits = GB_TRAIT_TRANSLATABLE,
  .hue = GB_HUE_STEEL,
  .noises = { .impact = GB_NOISE_CLICK },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = ball_outline,
  .look = ball_look,
  .mirror = ball_mirror,
};

const GbGizmo *
gb_ball_get_usual (void)
{
  static GbGizmo *usual;

  if (g_once_init_enter (&usual))
    g_once_init_leave (&usual, gb_gizmo_new (&gb_kind_ball));
  return usual;
}
