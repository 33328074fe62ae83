#include "geometry/random.h"
#include "geometry/trig.h"
#include "kinds/power.h"

#define MAX_BACKLOG 100
#define MOUTH ((GbVec){ 0.5, 0.5 })

typedef struct {
  GbGizmo gizmo;
  char *like;
  double speed, spread_degrees, interval_seconds;
  int limit, seed;
  gboolean running;
} Spawner;

typedef struct {
  GbPowerState power;
  guint64 generator;
  int ticks_to_next;
  int backlog, n_spawned;
} SpawnerState;

enum {
  EVENT_SPAWNED,
  EVENT_EMPTIED
};
enum {
  ACTION_SPAWN,
  ACTION_START,
  ACTION_STOP,
  ACTION_REFILL
};

static const GbTerm events[] = {
  [EVENT_SPAWNED] = { "spawned", N_ ("makes a ball") },
  [EVENT_EMPTIED] = { "emptied", N_ ("reaches its limit") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_SPAWN] = { "spawn", N_ ("make as many balls as the value"), .takes_value = TRUE },
  [ACTION_START] = { "start", N_ ("start") },
  [ACTION_STOP] = { "stop", N_ ("stop") },
  [ACTION_REFILL] = { "refill", N_ ("refill") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  { "speed", N_ ("Speed"), N_ ("How fast balls leave; downward unless it is turned"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Spawner, speed), .max = GB_MAX_SPEED,
    .initial = 3 },
  { "spread", N_ ("Spread"), N_ ("The angle over which it scatters them by chance"), N_ ("°"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Spawner, spread_degrees), .max = 360 },
  { "interval", N_ ("Interval"),
    N_ ("The time between balls while it runs; with 0 it makes them only when told"), N_ ("s"),
    GB_VALUE_NUMBER, GB_SECTION_RULES, offsetof (Spawner, interval_seconds),
    .max = GB_MAX_SECONDS },
  { "running", N_ ("Running"), N_ ("Whether it makes balls at its interval"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (Spawner, running), .initial = TRUE,
    .setters = { "stop", "start" } },
  { "limit", N_ ("Limit"), N_ ("How many balls it makes until it is refilled; 0 for no limit"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Spawner, limit), .max = 1000000 },
  /* Translators: followed by the name of a ball. */
  { "like", N_ ("Copies of"),
    N_ ("The ball that it copies, which may be disabled; if none, a usual ball"),
    .type = GB_VALUE_REFERENCE, GB_SECTION_RULES, offsetof (Spawner, like),
    .referent_tag = "ball" },
  GB_PROPERTY_SEED (offsetof (Spawner, seed)),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static const GbPreset presets[] = {
  { N_ ("Spawner"),
    N_ ("Makes a ball every two seconds, or as often as you choose"),
    { { "interval", "2" } } },
  { N_ ("Ball feed"),
    N_ ("Serves a table’s balls. Put it over the plunger, and wire the game to it"),
    { { "speed", "0" } },
    GB_CATEGORY_PINBALL },
  { 0 },
};

static GbBox
spawner_box (const GbGizmo *gizmo)
{
  return gb_box_sized (1, 1);
}

static GbShape
spawner_outline (const GbGizmo *gizmo)
{
  return gb_shape_box (spawner_box (gizmo), 0.2);
}

/* A hood that is open toward where the balls go. */
static void
spawner_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec left = gb_vec (0.162, 0.695), right = gb_vec (0.838, 0.695);

  gb_look_add (look, GB_ROLE_FAINT, gb_shape_circle (MOUTH, 0.4));
  gb_look_add (look, GB_ROLE_SOLID, gb_shape_arc (left, right, 240, 0.105));
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (MOUTH, 0.13));
  gb_look_add (
    look, GB_ROLE_BODY,
    gb_shape_triangle (gb_vec (0.37, 0.77), gb_vec (0.63, 0.77), gb_vec (0.5, 0.95), 0.02));
}

static void
spawner_start (const GbGizmo *gizmo, GbState *state)
{
  SpawnerState *self = (SpawnerState *) state;

  self->power.on = ((const Spawner *) gizmo)->running;
  self->generator = (guint64) ((const Spawner *) gizmo)->seed;
}

static gboolean
is_empty (const Spawner *spawner, const SpawnerState *self)
{
  return spawner->limit > 0 && self->n_spawned >= spawner->limit;
}

/* A ball that must wait uses up no chance, so the directions do not depend on the traffic. */
static void
try_to_spawn (const Spawner *spawner, SpawnerState *self, GbEffects *effects)
{
  GbFrame frame = GB_EFFECT (effects, get_frame);
  guint64 generator = self->generator;
  GbVec aim = gb_direction (90 + (gb_random_next (&generator) - 0.5) * spawner->spread_degrees);
  GbVec velocity = gb_vec_scale (gb_vec_turn (aim, frame.axis), spawner->speed);

  if (GB_EFFECT (effects, spawn_ball, spawner->like, gb_ball_get_usual (),
                 gb_frame_apply (frame, MOUTH), velocity)
      == GB_BALL_NONE)
    return;
  self->generator = generator;
  self->backlog--;
  self->n_spawned++;
  GB_EFFECT (effects, emit, EVENT_SPAWNED);
  if (is_empty (spawner, self))
    GB_EFFECT (effects, emit, EVENT_EMPTIED);
}

static gboolean
spawner_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  const Spawner *spawner = (const Spawner *) gizmo;
  SpawnerState *self = (SpawnerState *) state;
  gboolean is_timed = self->power.on && spawner->interval_seconds > 0;

  if (is_empty (spawner, self)) {
    self->backlog = 0;
    return FALSE;
  }
  if (is_timed && --self->ticks_to_next <= 0) {
    self->ticks_to_next = (int) gb_seconds_to_ticks (spawner->interval_seconds);
    self->backlog = MAX (self->backlog, 1);
  }
  if (self->backlog > 0)
    try_to_spawn (spawner, self, effects);
  return is_timed || self->backlog > 0;
}

static void
spawner_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  SpawnerState *self = (SpawnerState *) state;

  switch (action) {
  case ACTION_SPAWN:
    self->backlog = (int) CLAMP (self->backlog + value, self->backlog, MAX_BACKLOG);
    break;
  case ACTION_START:
    self->power.on = TRUE;
    break;
  case ACTION_STOP:
    self->power.on = FALSE;
    self->backlog = self->ticks_to_next = 0;
    break;
  default:
    self->n_spawned = 0;
  }
}

static double
spawner_value (const GbGizmo *gizmo, const GbState *state)
{
  return ((const SpawnerState *) state)->n_spawned;
}

static void
spawner_report (GbGizmo *copy, const GbState *state)
{
  ((Spawner *) copy)->running = gb_power_is_on (state);
}

static gboolean
spawner_waits (const GbGizmo *gizmo)
{
  const Spawner *spawner = (const Spawner *) gizmo;

  return !spawner->running || spawner->interval_seconds == 0;
}

const GbKind gb_kind_spawner = {
  .schema = { GB_RECORD_GIZMO, "spawner", N_ ("Spawner"),
              N_ (
                "Makes balls, and waits while there is no room; its value is how many it has made"),
              sizeof (Spawner), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_BODILESS | GB_TRAIT_MAKES_BALLS,
  .hue = GB_HUE_GREEN,
  .events = events,
  .actions = actions,
  .presets = presets,
  .box = spawner_box,
  .outline = spawner_outline,
  .look = spawner_look,
  .waits = spawner_waits,
  .state_size = sizeof (SpawnerState),
  .start = spawner_start,
  .tick = spawner_tick,
  .act = spawner_act,
  .value = spawner_value,
  .report = spawner_report,
};
