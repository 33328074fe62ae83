#include "kinds/common.h"

#define HEAD_HEIGHT 0.4
#define HEAD_ROUNDING 0.06
#define FOOT_HEIGHT 0.2
#define SHORTEST_SPRING 0.4
#define N_COILS 9

typedef struct {
  GbGizmo gizmo;
  double width, travel;
  double full_speed;
  double pull_seconds;
} Plunger;

typedef enum {
  MOTION_FORWARD, /* or at rest, once it is home */
  MOTION_PULLED,
  MOTION_PULLED_TO_FIRE,
} Motion;

typedef struct {
  GbState base;
  double forward_speed;
  Motion motion;
} PlungerState;

enum {
  EVENT_LAUNCHED = GB_EVENT_HIT + 1
};
enum {
  ACTION_FIRE,
  ACTION_PULL,
  ACTION_RELEASE
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is hit") },
  [EVENT_LAUNCHED] = { "launched", N_ ("springs forward") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_FIRE] = { "fire", N_ ("pull fully and release") },
  [ACTION_PULL] = { "pull", N_ ("pull") },
  [ACTION_RELEASE] = { "release", N_ ("release") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_LENGTH ("width", N_ ("Width"), N_ ("The width of its head"),
                      offsetof (Plunger, width), 0.5, 20, 1),
  /* Translators: “Travel” is a noun: the length of its stroke. */
  GB_PROPERTY_LENGTH ("travel", N_ ("Travel"), N_ ("How far back it can be pulled"),
                      offsetof (Plunger, travel), 1, 20, 1),
  { "speed", N_ ("Launch speed"), N_ ("How fast it springs forward from a full pull"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Plunger, full_speed), .min = 1,
    .max = GB_MAX_SPEED, .initial = 50 },
  { "pullTime", N_ ("Pull time"), N_ ("How long a full pull takes"), N_ ("s"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (Plunger, pull_seconds), .min = 0.1, .max = 60, .initial = 1 },
  GB_PROPERTIES_MATERIAL (0),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static double
get_pull (const GbState *state)
{
  return gb_vec_length (state->pose.shift);
}

static GbBox
plunger_box (const GbGizmo *gizmo)
{
  const Plunger *plunger = (const Plunger *) gizmo;

  return gb_box_sized (plunger->width,
                       plunger->travel + (HEAD_HEIGHT + SHORTEST_SPRING + FOOT_HEIGHT));
}

static GbBox
get_head (const GbGizmo *gizmo)
{
  return gb_box_sized (((const Plunger *) gizmo)->width, HEAD_HEIGHT);
}

static GbShape
plunger_outline (const GbGizmo *gizmo)
{
  return gb_shape_box (plunger_box (gizmo), 0);
}

static guint
plunger_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[0] = (GbPart){ gb_shape_box (get_head (gizmo), HEAD_ROUNDING), GB_PART_SOLID };
  return 1;
}

/* The whole look moves with the head, so the foot is drawn as much nearer as the head is pulled. */
static void
plunger_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec corner = plunger_box (gizmo).max;
  double middle = corner.x / 2, foot = corner.y - get_pull (state) - FOOT_HEIGHT;
  double pitch = (foot - HEAD_HEIGHT) / N_COILS;

  gb_look_add (look, GB_ROLE_FAINT,
               gb_shape_capsule (gb_vec (middle, HEAD_HEIGHT), gb_vec (middle, foot), 0.08));
  for (int coil = 0; coil < N_COILS; coil++) {
    double reach = (coil % 2 == 0 ? 0.28 : -0.28) * corner.x, y = HEAD_HEIGHT + coil * pitch;

    gb_look_add (
      look, GB_ROLE_BODY,
      gb_shape_capsule (gb_vec (middle - reach, y), gb_vec (middle + reach, y + pitch), 0.035));
  }
  gb_look_add (look, GB_ROLE_SOLID,
               gb_shape_box ((GbBox){ { 0, foot }, { corner.x, foot + FOOT_HEIGHT } }, 0.05));
  gb_look_add (look, GB_ROLE_SOLID, gb_shape_box (get_head (gizmo), HEAD_ROUNDING));
}

/* A spring's speed is in proportion to how far it was pulled. */
static void
release (const Plunger *plunger, PlungerState *self, double pull, GbEffects *effects)
{
  if (self->motion == MOTION_FORWARD)
    return;
  self->forward_speed = plunger->full_speed * pull / plunger->travel;
  self->motion = MOTION_FORWARD;
  GB_EFFECT (effects, emit, EVENT_LAUNCHED);
}

static gboolean
plunger_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  const Plunger *plunger = (const Plunger *) gizmo;
  PlungerState *self = (PlungerState *) state;
  double speed =
    self->motion == MOTION_FORWARD ? -self->forward_speed : plunger->travel / plunger->pull_seconds;
  double pull = CLAMP (get_pull (state) + speed * GB_TICK_SECONDS, 0, plunger->travel);
  GbVec before = state->pose.shift;

  state->pose.shift = gb_vec_turn (gb_vec (0, pull), GB_EFFECT (effects, get_frame).axis);
  if (self->motion == MOTION_PULLED_TO_FIRE && pull == plunger->travel)
    release (plunger, self, pull, effects);
  return !gb_vec_equal (before, state->pose.shift) || (self->motion == MOTION_FORWARD && pull > 0);
}

static void
plunger_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  PlungerState *self = (PlungerState *) state;

  if (action == ACTION_RELEASE)
    release ((const Plunger *) gizmo, self, get_pull (state), effects);
  else
    self->motion = action == ACTION_FIRE ? MOTION_PULLED_TO_FIRE : MOTION_PULLED;
}

const GbKind gb_kind_plunger = {
  .schema = { GB_RECORD_GIZMO, "plunger", N_ ("Plunger"),
              N_ ("Launches a ball: the longer its key is held, the harder"), sizeof (Plunger),
              properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_MOVES | GB_TRAIT_ANIMATED | GB_TRAIT_NEEDS_TRIGGER
            | GB_TRAIT_IN_LANE,
  .hue = GB_HUE_RED,
  .noises = { .impact = GB_NOISE_RUBBER,
              .actions[ACTION_FIRE] = GB_NOISE_PULL,
              .actions[ACTION_PULL] = GB_NOISE_PULL,
              .events[EVENT_LAUNCHED] = GB_NOISE_LAUNCH },
  .events = events,
  .actions = actions,
  .press_action = ACTION_PULL,
  .release_action = ACTION_RELEASE,
  .control = GB_KEY_LAUNCH,
  .box = plunger_box,
  .outline = plunger_outline,
  .look = plunger_look,
  .parts = plunger_parts,
  .state_size = sizeof (PlungerState),
  .tick = plunger_tick,
  .act = plunger_act,
};
