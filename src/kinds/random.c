#include "geometry/random.h"
#include "kinds/outlets.h"

typedef struct {
  GbOutlets outlets;
  int seed;
} Random;

typedef struct {
  GbState base;
  guint64 generator;
  int latest; /* from 1, or 0 before the first */
} RandomState;

static const GbTerm events[] = { GB_EVENTS_OUTLETS, { 0 } };
static const GbTerm actions[] = { { "choose", N_ ("choose") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  GB_PROPERTY_OUTLETS,
  GB_PROPERTY_SEED (offsetof (Random, seed)),
  { 0 },
};

/* A die. */
static void
random_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  static const GbVec pips[] = {
    { 0.36, 0.36 }, { 0.64, 0.36 }, { 0.5, 0.5 }, { 0.36, 0.64 }, { 0.64, 0.64 }
  };

  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_box ((GbBox){ { 0.22, 0.22 }, { 0.78, 0.78 } }, 0.11));
  for (gsize i = 0; i < G_N_ELEMENTS (pips); i++)
    gb_look_add (look, GB_ROLE_DARK, gb_shape_circle (pips[i], 0.055));
}

static void
random_start (const GbGizmo *gizmo, GbState *state)
{
  ((RandomState *) state)->generator = (guint64) ((const Random *) gizmo)->seed;
}

static void
random_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  RandomState *self = (RandomState *) state;
  int outlet = (int) (gb_random_next (&self->generator) * ((const Random *) gizmo)->outlets.count);

  self->latest = outlet + 1;
  GB_EFFECT (effects, emit, (guint) outlet);
}

static double
random_value (const GbGizmo *gizmo, const GbState *state)
{
  return ((const RandomState *) state)->latest;
}

const GbKind gb_kind_random = {
  .schema = { GB_RECORD_GIZMO, "random", N_ ("Random choice"),
              N_ ("Raises one of its numbered events by chance; its value is the latest"),
              sizeof (Random), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_RED,
  .events = events,
  .actions = actions,
  .look = random_look,
  .count_events = gb_outlets_count,
  .waits = gb_always_waits,
  .state_size = sizeof (RandomState),
  .start = random_start,
  .act = random_act,
  .value = random_value,
};
