#include "kinds/power.h"

#define HALF_THICKNESS 0.15

typedef enum {
  CLOCKWISE,
  ANTICLOCKWISE
} Direction;

typedef struct {
  GbGizmo gizmo;
  double length;
  double degrees_per_second;
  Direction direction;
  gboolean running;
} Rotor;

typedef struct {
  GbState base;
  Direction direction;
  gboolean running;
} RotorState;

enum {
  ACTION_REVERSE = GB_N_POWER_ACTIONS
};

static const GbTerm actions[] = {
  GB_ACTIONS_START_STOP,
  [ACTION_REVERSE] = { "reverse", N_ ("reverse") },
  { 0 },
};

static const GbTerm directions[] = {
  [CLOCKWISE] = { "clockwise", N_ ("Clockwise") },
  [ANTICLOCKWISE] = { "anticlockwise", N_ ("Anticlockwise") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_LENGTH ("length", N_ ("Length"), N_ ("From end to end"), offsetof (Rotor, length),
                      0.5, 100, 2),
  { "speed", N_ ("Speed"), N_ ("How fast it turns"), N_ ("°/s"), GB_VALUE_NUMBER, GB_SECTION_MOTION,
    offsetof (Rotor, degrees_per_second), .min = 1, .max = 3600, .initial = 180 },
  { "direction", N_ ("Direction"), N_ ("Which way it turns"), .type = GB_VALUE_CHOICE,
    GB_SECTION_MOTION, offsetof (Rotor, direction), .choices = directions,
    .setters = { "reverse", "reverse" } },
  { "running", N_ ("Running"), N_ ("Whether it is turning"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Rotor, running), .initial = TRUE, .setters = { "stop", "start" } },
  GB_PROPERTIES_MATERIAL (0.95),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static Direction
get_opposite (Direction direction)
{
  return direction == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
}

static GbBox
rotor_box (const GbGizmo *gizmo)
{
  double length = ((const Rotor *) gizmo)->length;

  return gb_box_sized (length, length);
}

static GbShape
rotor_outline (const GbGizmo *gizmo)
{
  double length = ((const Rotor *) gizmo)->length;

  return gb_shape_capsule (gb_vec (HALF_THICKNESS, length / 2),
                           gb_vec (length - HALF_THICKNESS, length / 2), HALF_THICKNESS);
}

static void
rotor_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_SOLID, rotor_outline (gizmo));
  gb_look_add (look, GB_ROLE_MARK, gb_shape_circle (gb_box_centre (rotor_box (gizmo)), 0.06));
}

static void
rotor_start (const GbGizmo *gizmo, GbState *state)
{
  RotorState *self = (RotorState *) state;

  self->direction = ((const Rotor *) gizmo)->direction;
  self->running = ((const Rotor *) gizmo)->running;
}

static gboolean
rotor_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  const RotorState *self = (const RotorState *) state;
  double step = ((const Rotor *) gizmo)->degrees_per_second * GB_TICK_SECONDS;

  if (self->running)
    state->pose.degrees += self->direction == CLOCKWISE ? step : -step;
  return self->running;
}

static void
rotor_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  RotorState *self = (RotorState *) state;

  if (action == ACTION_REVERSE)
    self->direction = get_opposite (self->direction);
  else
    self->running = gb_power_switch (self->running, action);
}

static void
rotor_report (GbGizmo *copy, const GbState *state)
{
  const RotorState *self = (const RotorState *) state;

  ((Rotor *) copy)->direction = self->direction;
  ((Rotor *) copy)->running = self->running;
}

static void
rotor_mirror (GbGizmo *copy)
{
  ((Rotor *) copy)->direction = get_opposite (((Rotor *) copy)->direction);
}

const GbKind gb_kind_rotor = {
  .schema = { GB_RECORD_GIZMO, "rotor", N_ ("Rotor"), N_ ("A bar that turns about its middle"),
              sizeof (Rotor), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_MOVES,
  .hue = GB_HUE_YELLOW,
  .noises = { .impact = GB_NOISE_RUBBER },
  .events = gb_hit_events,
  .actions = actions,
  .box = rotor_box,
  .outline = rotor_outline,
  .look = rotor_look,
  .mirror = rotor_mirror,
  .state_size = sizeof (RotorState),
  .start = rotor_start,
  .tick = rotor_tick,
  .act = rotor_act,
  .report = rotor_report,
};
