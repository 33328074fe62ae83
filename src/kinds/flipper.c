/* The left and right flippers, which are mirror images. */
#include "geometry/trig.h"
#include "kinds/common.h"
#include "kinds/kinds.h"

#define HALF_THICKNESS 0.25

typedef struct {
  GbGizmo gizmo;
  double length;
  double rest_degrees; /* up from hanging straight down */
  double sweep_degrees;
  double degrees_per_second;
  gboolean raised;
} Flipper;

typedef struct {
  GbState base;
  gboolean raised;
} FlipperState;

enum {
  ACTION_TOGGLE,
  ACTION_RAISE,
  ACTION_LOWER
};

static const GbTerm actions[] = {
  [ACTION_TOGGLE] = { "toggle", N_ ("toggle") },
  [ACTION_RAISE] = { "raise", N_ ("raise") },
  [ACTION_LOWER] = { "lower", N_ ("lower") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_LENGTH ("length", N_ ("Length"), N_ ("From end to end"), offsetof (Flipper, length),
                      1, 20, 2),
  { "restAngle", N_ ("Rest angle"), N_ ("How far up from hanging straight down it rests"), N_ ("°"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Flipper, rest_degrees), .min = 0, .max = 180,
    .fixed = TRUE },
  /* Translators: “Sweep” is the angle that a flipper swings through. */
  { "sweep", N_ ("Sweep"), N_ ("How far it swings"), N_ ("°"), GB_VALUE_NUMBER, GB_SECTION_MOTION,
    offsetof (Flipper, sweep_degrees), .min = 1, .max = 170, .initial = 90, .fixed = TRUE },
  { "speed", N_ ("Speed"), N_ ("How fast it swings, both ways"), N_ ("°/s"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (Flipper, degrees_per_second), .min = 1, .max = 3600,
    .initial = 1080 },
  { "raised", N_ ("Raised"), N_ ("Whether it is swung up"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Flipper, raised), .setters = { "lower", "raise" } },
  GB_PROPERTIES_MATERIAL (0.95),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

#define PINBALL_VALUES                                                                             \
  {                                                                                                \
    { "length", "3" }, { "restAngle", "60" }, { "sweep", "55" }, { "speed", "900" },               \
    {                                                                                              \
      "elasticity", "0.4"                                                                          \
    }                                                                                              \
  }

static const GbPreset left_presets[] = {
  { N_ ("Left flipper"), N_ ("A bat that swings anticlockwise") },
  { N_ ("Left pinball flipper"),
    N_ ("A long, soft bat that slopes to the drain, and can cradle a ball"), PINBALL_VALUES,
    GB_CATEGORY_PINBALL },
  { 0 },
};

static const GbPreset right_presets[] = {
  { N_ ("Right flipper"), N_ ("A bat that swings clockwise") },
  { N_ ("Right pinball flipper"),
    N_ ("A long, soft bat that slopes to the drain, and can cradle a ball"), PINBALL_VALUES,
    GB_CATEGORY_PINBALL },
  { 0 },
};

/* The sign of a raising swing: a left flipper's is anticlockwise. */
static double
get_swing_sign (const GbGizmo *gizmo)
{
  return gb_gizmo_get_kind (gizmo) == &gb_kind_left_flipper ? -1 : 1;
}

static GbVec
flipper_pivot (const GbGizmo *gizmo)
{
  double length = ((const Flipper *) gizmo)->length;

  return gb_vec (get_swing_sign (gizmo) < 0 ? HALF_THICKNESS : length - HALF_THICKNESS,
                 HALF_THICKNESS);
}

static GbVec
get_tip (const GbGizmo *gizmo, double swung_degrees)
{
  const Flipper *flipper = (const Flipper *) gizmo;
  GbVec direction =
    gb_direction (90 + get_swing_sign (gizmo) * (flipper->rest_degrees + swung_degrees));

  return gb_vec_step (flipper_pivot (gizmo), direction, flipper->length - 2 * HALF_THICKNESS);
}

/* What it sweeps, which for the classic angles is a square. */
static GbBox
flipper_box (const GbGizmo *gizmo)
{
  double sweep = ((const Flipper *) gizmo)->sweep_degrees;
  GbShape swept = gb_shape_arc (get_tip (gizmo, 0), get_tip (gizmo, sweep),
                                get_swing_sign (gizmo) * sweep, HALF_THICKNESS);
  GbBox box = gb_box_union (gb_shape_get_bounds (&swept, GB_FRAME_IDENTITY),
                            gb_box_around (flipper_pivot (gizmo), HALF_THICKNESS));

  /* The arc's rounding must not move the centre that a classic flipper is turned about. */
  return (GbBox){ { round (box.min.x * 4096) / 4096, round (box.min.y * 4096) / 4096 },
                  { round (box.max.x * 4096) / 4096, round (box.max.y * 4096) / 4096 } };
}

static GbShape
flipper_outline (const GbGizmo *gizmo)
{
  return gb_shape_capsule (flipper_pivot (gizmo), get_tip (gizmo, 0), HALF_THICKNESS);
}

static void
flipper_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec pivot = flipper_pivot (gizmo);

  gb_look_add (look, GB_ROLE_SOLID, flipper_outline (gizmo));
  gb_look_add (look, GB_ROLE_MARK, gb_shape_circle (pivot, 0.08));
}

static double
get_goal_degrees (const GbGizmo *gizmo, const FlipperState *state)
{
  return state->raised ? get_swing_sign (gizmo) * ((const Flipper *) gizmo)->sweep_degrees : 0;
}

static void
flipper_start (const GbGizmo *gizmo, GbState *state)
{
  FlipperState *self = (FlipperState *) state;

  self->raised = ((const Flipper *) gizmo)->raised;
  state->pose.degrees = get_goal_degrees (gizmo, self);
}

/* While it is up in a game, it keeps watch for a tilt. */
static gboolean
flipper_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  FlipperState *self = (FlipperState *) state;
  double step = ((const Flipper *) gizmo)->degrees_per_second * GB_TICK_SECONDS;
  double degrees = state->pose.degrees, goal;

  self->raised &= !effects->scoreboard->tilted;
  goal = get_goal_degrees (gizmo, self);
  state->pose.degrees = CLAMP (goal, degrees - step, degrees + step);
  return degrees != goal || (self->raised && effects->scoreboard->is_kept);
}

/* In mid-swing it reverses at once, as a real one does. */
static void
flipper_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  FlipperState *self = (FlipperState *) state;

  self->raised = action == ACTION_TOGGLE ? !self->raised : action == ACTION_RAISE;
}

static void
flipper_report (GbGizmo *copy, const GbState *state)
{
  ((Flipper *) copy)->raised = ((const FlipperState *) state)->raised;
}

static void
flipper_mirror (GbGizmo *copy)
{
  copy->record.schema =
    get_swing_sign (copy) < 0 ? &gb_kind_right_flipper.schema : &gb_kind_left_flipper.schema;
}

/* clang-format off */
#define FLIPPER_KIND(tag, label, help, usual_control, its_presets) {               \
    .schema = { GB_RECORD_GIZMO, tag, label, help, sizeof (Flipper), properties }, \
    .category = GB_CATEGORY_CLASSIC,                                               \
    .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_MOVES | GB_TRAIT_NEEDS_TRIGGER,     \
    .hue = GB_HUE_ORANGE,                                                          \
    .noises = { .impact = GB_NOISE_RUBBER,                                         \
                .actions[ACTION_TOGGLE] = GB_NOISE_FLIPPER_UP,                     \
                .actions[ACTION_RAISE] = GB_NOISE_FLIPPER_UP,                      \
                .actions[ACTION_LOWER] = GB_NOISE_FLIPPER_DOWN },                  \
    .events = gb_hit_events,                                                       \
    .actions = actions,                                                            \
    .presets = (its_presets),                                                      \
    .press_action = ACTION_RAISE,                                                  \
    .release_action = ACTION_LOWER,                                                \
    .control = (usual_control),                                                    \
    .box = flipper_box,                                                            \
    .outline = flipper_outline,                                                    \
    .look = flipper_look,                                                          \
    .pivot = flipper_pivot,                                                        \
    .mirror = flipper_mirror,                                                      \
    .state_size = sizeof (FlipperState),                                           \
    .start = flipper_start,                                                        \
    .tick = flipper_tick,                                                          \
    .act = flipper_act,                                                            \
    .report = flipper_report,                                                      \
  }
/* clang-format on */

const GbKind gb_kind_left_flipper =
  FLIPPER_KIND ("leftFlipper", N_ ("Left flipper"), N_ ("A bat that swings anticlockwise"),
                GB_KEY_LEFT_FLIPPER, left_presets);
const GbKind gb_kind_right_flipper =
  FLIPPER_KIND ("rightFlipper", N_ ("Right flipper"), N_ ("A bat that swings clockwise"),
                GB_KEY_RIGHT_FLIPPER, right_presets);
