#include "geometry/trig.h"
#include "kinds/kicker.h"

#define N_STUDS 8

typedef struct {
  GbKicker kicker;
  double radius;
} PopBumper;

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,       GB_PROPERTY_RADIUS (offsetof (PopBumper, radius), 50, 1),
  GB_PROPERTIES_KICK (14),      GB_PROPERTIES_MATERIAL (0.6),
  GB_PROPERTIES_LAYER_AND_LOOK, { 0 },
};

static GbShape
get_disc (const GbGizmo *gizmo, double share)
{
  double radius = ((const PopBumper *) gizmo)->radius;

  return gb_shape_circle (gb_vec (radius, radius), share * radius);
}

static GbShape
pop_outline (const GbGizmo *gizmo)
{
  return get_disc (gizmo, 1);
}

static void
pop_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  double radius = ((const PopBumper *) gizmo)->radius;

  gb_look_add (look, GB_ROLE_SOLID, get_disc (gizmo, 1));
  for (int i = 0; i < N_STUDS; i++) {
    GbVec stud =
      gb_vec_step (gb_vec (radius, radius), gb_direction (360.0 * i / N_STUDS), 0.73 * radius);

    gb_look_add (look, GB_ROLE_GLOW, gb_shape_circle (stud, 0.055 * radius));
  }
  if (gb_kicker_is_lit (state)) {
    gb_look_add (look, GB_ROLE_LIT, get_disc (gizmo, 0.95));
    return;
  }
  gb_look_add (look, GB_ROLE_PANEL, get_disc (gizmo, 0.58));
  gb_look_add (look, GB_ROLE_LIT, get_disc (gizmo, 0.32));
}

const GbKind gb_kind_pop_bumper = {
  .schema = { GB_RECORD_GIZMO, "popBumper", N_ ("Pop bumper"),
              N_ ("Kicks away every ball that touches it"), sizeof (PopBumper), properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_ANIMATED,
  .hue = GB_HUE_RED,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_POP },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = pop_outline,
  .look = pop_look,
  .state_size = sizeof (GbKickerState),
  .tick = gb_kicker_tick,
  .hit = gb_kicker_kick,
};
