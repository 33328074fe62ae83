#include "kinds/common.h"

typedef struct {
  GbSized sized;
  int strength;
} Brick;

typedef struct {
  GbState base;
  int hits_left;
} BrickState;

enum {
  EVENT_BROKEN = GB_EVENT_HIT + 1
};
enum {
  ACTION_RESTORE,
  ACTION_BREAK
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is hit") },
  [EVENT_BROKEN] = { "broken", N_ ("breaks") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_RESTORE] = { "restore", N_ ("restore") },
  [ACTION_BREAK] = { "break", N_ ("break") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_USUAL_SIZE (0.1, 2, 1),
  { "strength", N_ ("Strength"), N_ ("How many hits it takes to break"), .type = GB_VALUE_WHOLE,
    GB_SECTION_RULES, offsetof (Brick, strength), .min = 1, .max = 1000, .initial = 1 },
  GB_PROPERTIES_MATERIAL (1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* The cracks spread with the share of its strength that it has lost. */
static void
add_cracks (GbLook *look, GbVec size, double damage, double radius)
{
  static const GbVec cracks[][2] = {
    { { 0.46, 0.08 }, { 0.54, 0.36 } }, { { 0.54, 0.36 }, { 0.44, 0.56 } },
    { { 0.54, 0.36 }, { 0.7, 0.46 } },  { { 0.44, 0.56 }, { 0.52, 0.92 } },
    { { 0.44, 0.56 }, { 0.26, 0.48 } }, { { 0.7, 0.46 }, { 0.8, 0.76 } },
    { { 0.26, 0.48 }, { 0.14, 0.7 } },  { { 0.7, 0.46 }, { 0.86, 0.24 } },
  };
  int n_cracks = G_N_ELEMENTS (cracks);

  for (int i = 0; i < n_cracks && i < damage * n_cracks; i++)
    gb_look_add (look, GB_ROLE_MARK,
                 gb_shape_capsule (gb_vec (cracks[i][0].x * size.x, cracks[i][0].y * size.y),
                                   gb_vec (cracks[i][1].x * size.x, cracks[i][1].y * size.y),
                                   radius));
}

static void
brick_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  int hits_left = ((const BrickState *) state)->hits_left;
  GbBox box = gb_sized_get_box (gizmo);
  double unit = MIN (1, MIN (box.max.x, box.max.y));
  GbBox shine = gb_box_grow (box, -0.22 * unit);

  if (hits_left == 0)
    return;
  shine.max.y = shine.min.y + 0.12 * unit;
  gb_look_add (look, GB_ROLE_SOLID, gb_shape_box (gb_box_grow (box, -0.02 * unit), 0.12 * unit));
  gb_look_add (look, GB_ROLE_CAP, gb_shape_box (shine, 0.05 * unit));
  add_cracks (look, box.max, 1 - (double) hits_left / ((const Brick *) gizmo)->strength,
              0.028 * unit);
}

static void
brick_start (const GbGizmo *gizmo, GbState *state)
{
  ((BrickState *) state)->hits_left = ((const Brick *) gizmo)->strength;
}

static void
weaken (BrickState *self, int hits, GbEffects *effects)
{
  if (self->hits_left == 0)
    return;
  self->hits_left -= hits;
  if (self->hits_left > 0)
    return;
  GB_EFFECT (effects, set_solid, FALSE);
  GB_EFFECT (effects, emit, EVENT_BROKEN);
}

static void
brick_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  weaken ((BrickState *) state, 1, effects);
}

static void
brick_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  BrickState *self = (BrickState *) state;

  if (action == ACTION_BREAK) {
    weaken (self, self->hits_left, effects);
    return;
  }
  brick_start (gizmo, state);
  GB_EFFECT (effects, set_solid, TRUE);
}

static double
brick_value (const GbGizmo *gizmo, const GbState *state)
{
  return ((const BrickState *) state)->hits_left;
}

const GbKind gb_kind_brick = {
  .schema = { GB_RECORD_GIZMO, "brick", N_ ("Brick"),
              N_ ("Breaks after some hits; its value is how many it has left"), sizeof (Brick),
              properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_ANIMATED,
  .hue = GB_HUE_RED,
  .noises = { .impact = GB_NOISE_KNOCK, .events[EVENT_BROKEN] = GB_NOISE_SHATTER },
  .events = events,
  .actions = actions,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = brick_look,
  .state_size = sizeof (BrickState),
  .start = brick_start,
  .hit = brick_hit,
  .act = brick_act,
  .value = brick_value,
};
