#include "kinds/power.h"

#define THICKNESS 0.5
#define RADIUS (THICKNESS / 2)
#define MAX_ARROWS 9

typedef struct {
  GbGizmo gizmo;
  double length, speed;
  gboolean reversed, running;
} Conveyor;

typedef struct {
  GbPowerState power;
  gboolean reversed;
} ConveyorState;

enum {
  ACTION_REVERSE = GB_N_POWER_ACTIONS
};

static const GbTerm actions[] = {
  GB_ACTIONS_START_STOP, [ACTION_REVERSE] = { "reverse", N_ ("reverse") }, { 0 }
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_LENGTH ("length", N_ ("Length"), N_ ("From end to end"), offsetof (Conveyor, length),
                      1, GB_MAX_BOARD_SIDE, 4),
  { "speed", N_ ("Speed"),
    N_ ("How fast the belt runs; a ball rolls on it, and so travels more slowly"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Conveyor, speed), .max = GB_MAX_SPEED,
    .initial = 8 },
  { "reversed", N_ ("Reversed"), N_ ("Whether its top runs to the left"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Conveyor, reversed), .setters = { "reverse", "reverse" } },
  { "running", N_ ("Running"), N_ ("Whether the belt is moving"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Conveyor, running), .initial = TRUE,
    .setters = { "stop", "start" } },
  GB_PROPERTIES_GRIPPY_MATERIAL (0.1, 2),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbVec
get_right_axle (const GbGizmo *gizmo)
{
  return gb_vec (((const Conveyor *) gizmo)->length - RADIUS, RADIUS);
}

static GbShape
conveyor_outline (const GbGizmo *gizmo)
{
  return gb_shape_capsule (gb_vec (RADIUS, RADIUS), get_right_axle (gizmo), RADIUS);
}

/* A belt around two rollers, with arrows that are lit while it runs. */
static void
conveyor_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec axles[] = { { RADIUS, RADIUS }, get_right_axle (gizmo) };
  int n_arrows = MIN ((int) (1.5 * (axles[1].x - axles[0].x)), MAX_ARROWS);
  double reach = ((const ConveyorState *) state)->reversed ? -0.09 : 0.09;

  gb_look_add (look, GB_ROLE_SOLID, conveyor_outline (gizmo));
  gb_look_add (look, GB_ROLE_PANEL, gb_shape_capsule (axles[0], axles[1], RADIUS - 0.05));
  for (gsize i = 0; i < G_N_ELEMENTS (axles); i++) {
    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (axles[i], RADIUS - 0.09));
    gb_look_add (look, GB_ROLE_DARK, gb_shape_circle (axles[i], 0.06));
  }
  for (int i = 1; i <= n_arrows; i++) {
    double x = gb_vec_mix (axles[0], axles[1], i / (n_arrows + 1.0)).x;

    gb_look_add (look, gb_power_is_on (state) ? GB_ROLE_GLOW : GB_ROLE_FAINT,
                 gb_shape_triangle (gb_vec (x - reach, RADIUS - reach), gb_vec (x + reach, RADIUS),
                                    gb_vec (x - reach, RADIUS + reach), 0.015));
  }
}

static void
conveyor_start (const GbGizmo *gizmo, GbState *state)
{
  ConveyorState *self = (ConveyorState *) state;

  self->power.on = ((const Conveyor *) gizmo)->running;
  self->reversed = ((const Conveyor *) gizmo)->reversed;
}

static void
conveyor_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  ConveyorState *self = (ConveyorState *) state;

  if (action == ACTION_REVERSE)
    self->reversed = !self->reversed;
  else
    gb_power_act (gizmo, state, action, value, effects);
}

static double
conveyor_surface_speed (const GbGizmo *gizmo, const GbState *state)
{
  double speed = gb_power_is_on (state) ? ((const Conveyor *) gizmo)->speed : 0;

  return ((const ConveyorState *) state)->reversed ? -speed : speed;
}

static void
conveyor_report (GbGizmo *copy, const GbState *state)
{
  ((Conveyor *) copy)->running = gb_power_is_on (state);
  ((Conveyor *) copy)->reversed = ((const ConveyorState *) state)->reversed;
}

static void
conveyor_mirror (GbGizmo *copy)
{
  ((Conveyor *) copy)->reversed = !((Conveyor *) copy)->reversed;
}

const GbKind gb_kind_conveyor = {
  .schema = { GB_RECORD_GIZMO, "conveyor", N_ ("Conveyor"), N_ ("A belt that carries balls along"),
              sizeof (Conveyor), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_ANIMATED | GB_TRAIT_LAID,
  .hue = GB_HUE_TEAL,
  .noises = { .impact = GB_NOISE_RUBBER },
  .events = gb_hit_events,
  .actions = actions,
  .box = gb_outline_get_box,
  .outline = conveyor_outline,
  .look = conveyor_look,
  .mirror = conveyor_mirror,
  .state_size = sizeof (ConveyorState),
  .start = conveyor_start,
  .act = conveyor_act,
  .surface_speed = conveyor_surface_speed,
  .report = conveyor_report,
};
