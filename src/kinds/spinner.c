#include "geometry/trig.h"
#include "kinds/bar.h"

/* Turns a second, for each L/s of the ball that sets it going. */
#define TURNS_PER_LENGTH 0.5

/* In turns a second. It finishes its last turn at this rate, and so comes to rest hanging. */
#define SLOWEST_RATE 1.5

typedef struct {
  GbBar bar;
  double drag;
} Spinner;

typedef struct {
  GbState base;
  double rate;  /* turns a second; 0 at rest */
  double phase; /* the share of a turn that it has done */
} SpinnerState;

enum {
  EVENT_TURNED = GB_EVENT_HIT + 1
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is hit") },
  [EVENT_TURNED] = { "turned", N_ ("makes a turn") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BAR,
  /* Translators: the resistance of the air. */
  /* Translators: “/s” is a unit: per second. */
  { "drag", N_ ("Drag"), N_ ("How quickly it slows down"), N_ ("/s"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (Spinner, drag), .min = 0.1, .max = 100, .initial = 1 },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* The plate is seen from above as it turns about the axle, and its back is darker. */
static void
spinner_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  double facing = gb_direction (360 * ((const SpinnerState *) state)->phase).x;
  double middle = GB_BAR_DEPTH / 2, half = 0.05 + (middle - 0.05) * fabs (facing);
  GbBox plate = { { 0.12, middle - half },
                  { ((const GbBar *) gizmo)->length - 0.12, middle + half } };

  gb_look_add (look, GB_ROLE_LIGHT, gb_bar_get_rod (gizmo, middle, 0.05));
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_box (plate, 0.04));
  gb_look_add (look, facing > 0 ? GB_ROLE_BODY : GB_ROLE_DARK,
               gb_shape_box (gb_box_grow (plate, -0.04), 0));
  gb_look_add (look, GB_ROLE_GLOW, gb_shape_circle (gb_box_centre (plate), 0.45 * half));
}

static void
spinner_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  SpinnerState *self = (SpinnerState *) state;
  GbVec velocity = gb_vec_turn_back (GB_EFFECT (effects, see_ball, hit.ball).velocity,
                                     GB_EFFECT (effects, get_frame).axis);

  self->rate = MAX (self->rate, TURNS_PER_LENGTH * fabs (velocity.y));
}

static gboolean
spinner_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  SpinnerState *self = (SpinnerState *) state;
  double kept = 1 - ((const Spinner *) gizmo)->drag * GB_TICK_SECONDS;

  if (self->rate == 0)
    return FALSE;
  self->rate = MAX (self->rate * kept, SLOWEST_RATE);
  self->phase += self->rate * GB_TICK_SECONDS;
  if (self->phase >= 1) {
    self->phase -= 1;
    if (self->rate == SLOWEST_RATE)
      self->rate = self->phase = 0;
    GB_EFFECT (effects, emit, EVENT_TURNED);
  }
  return TRUE;
}

const GbKind gb_kind_spinner = {
  .schema = { GB_RECORD_GIZMO, "spinner", N_ ("Spinner"),
              N_ ("A plate that whirls as a ball passes: the faster the ball, the more turns"),
              sizeof (Spinner), properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_ANIMATED,
  .hue = GB_HUE_TEAL,
  .noises = { .events[EVENT_TURNED] = GB_NOISE_TICK },
  .events = events,
  .actions = gb_flash_actions,
  .box = gb_bar_get_box,
  .outline = gb_bar_get_outline,
  .look = spinner_look,
  .state_size = sizeof (SpinnerState),
  .tick = spinner_tick,
  .hit = spinner_hit,
};
