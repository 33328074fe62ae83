#include "kinds/common.h"

#define RADIUS 0.5
#define CENTRE ((GbVec){ RADIUS, RADIUS })

/* Smaller than the dish, so that a ball can skim the rim. */
#define HOLE_RADIUS 0.25

typedef struct {
  GbGizmo gizmo;
  double eject_speed;
  double hold_seconds;
} Saucer;

typedef struct {
  GbState base;
  int held_ticks;
} SaucerState;

enum {
  EVENT_EJECTED = GB_EVENT_HIT + 1
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("catches a ball") },
  [EVENT_EJECTED] = { "ejected", N_ ("ejects a ball") },
  { 0 },
};

static const GbTerm actions[] = { { "eject", N_ ("eject a ball") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  { "speed", N_ ("Eject speed"), N_ ("How fast it sends a ball off"), N_ ("L/s"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (Saucer, eject_speed), .min = 1, .max = GB_MAX_SPEED,
    .initial = 15 },
  { "holdTime", N_ ("Hold time"), N_ ("How long it keeps a ball; with 0, until a wire ejects it"),
    N_ ("s"), GB_VALUE_NUMBER, GB_SECTION_RULES, offsetof (Saucer, hold_seconds),
    .max = GB_MAX_SECONDS, .initial = 1 },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
saucer_outline (const GbGizmo *gizmo)
{
  return gb_shape_circle (CENTRE, RADIUS);
}

static guint
saucer_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[0] = (GbPart){ gb_shape_circle (CENTRE, HOLE_RADIUS), GB_PART_SENSOR };
  return 1;
}

static void
saucer_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_PANEL, saucer_outline (gizmo));
  gb_look_add (look, GB_ROLE_HOLE, gb_shape_circle (CENTRE, HOLE_RADIUS + 0.08));
  gb_look_add (look, GB_ROLE_GLOW,
               gb_shape_triangle (gb_vec (0.5, 0.03), gb_vec (0.64, 0.24), gb_vec (0.36, 0.24), 0));
}

static void
saucer_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  GB_EFFECT (effects, hold_ball, hit.ball, gb_frame_apply (GB_EFFECT (effects, get_frame), CENTRE),
             gizmo->layer);
}

static void
eject (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  GbVec forward = gb_vec (0, -((const Saucer *) gizmo)->eject_speed);

  ((SaucerState *) state)->held_ticks = 0;
  GB_EFFECT (effects, release_ball, state->first_held,
             gb_vec_turn (forward, GB_EFFECT (effects, get_frame).axis));
  GB_EFFECT (effects, emit, EVENT_EJECTED);
}

static gboolean
saucer_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  double hold_seconds = ((const Saucer *) gizmo)->hold_seconds;

  if (state->first_held == GB_BALL_NONE || hold_seconds == 0)
    return FALSE;
  if (++((SaucerState *) state)->held_ticks >= hold_seconds * GB_TICKS_PER_SECOND)
    eject (gizmo, state, effects);
  return TRUE;
}

static void
saucer_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  if (state->first_held != GB_BALL_NONE)
    eject (gizmo, state, effects);
}

const GbKind gb_kind_saucer = {
  /* Translators: a pinball kick-out hole. */
  .schema = { GB_RECORD_GIZMO, "saucer", N_ ("Saucer"),
              N_ ("Catches balls, and ejects them one at a time along its arrow"), sizeof (Saucer),
              properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_HOLDS_BALLS,
  .hue = GB_HUE_PURPLE,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_CAPTURE, .events[EVENT_EJECTED] = GB_NOISE_SLING },
  .events = events,
  .actions = actions,
  .box = gb_outline_get_box,
  .outline = saucer_outline,
  .look = saucer_look,
  .parts = saucer_parts,
  .state_size = sizeof (SaucerState),
  .tick = saucer_tick,
  .hit = saucer_hit,
  .act = saucer_act,
};
