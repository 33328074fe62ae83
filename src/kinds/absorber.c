#include "kinds/common.h"

typedef struct {
  GbSized sized;
  double launch_speed;
  gboolean fires_from_left;
} Absorber;

typedef struct {
  GbState base;
  GbBallId leaving; /* fired, and not yet out */
} AbsorberState;

/* Translators: an action, which a wire tells a gizmo to do: shoot the ball out. */
static const GbTerm actions[] = { { "fire", N_ ("fire") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTIES_SIZE (0.5),
  { "speed", N_ ("Launch speed"), N_ ("How fast it fires a ball upward"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Absorber, launch_speed), .min = 1,
    .max = GB_MAX_SPEED, .initial = 50 },
  { "fromLeft", N_ ("Fires from the left"),
    N_ ("Whether balls wait at its left end, not its right"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Absorber, fires_from_left), .fixed = TRUE },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* Where a ball of that radius waits: in a bottom corner. */
static GbVec
get_seat (const GbGizmo *gizmo, double radius)
{
  GbBox seats = gb_box_grow (gb_sized_get_box (gizmo), -radius);

  return gb_vec (((const Absorber *) gizmo)->fires_from_left ? seats.min.x : seats.max.x,
                 seats.max.y);
}

static void
absorber_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbBox box = gb_sized_get_box (gizmo);
  GbVec tip = gb_vec (get_seat (gizmo, 0.25).x, 0.2);

  gb_look_add (look, GB_ROLE_SOLID, gb_shape_box (box, 0.08));
  gb_look_add (look, GB_ROLE_MARK,
               gb_shape_triangle (tip, gb_vec_add (tip, gb_vec (0.13, 0.22)),
                                  gb_vec_add (tip, gb_vec (-0.13, 0.22)), 0));
}

static void
absorber_start (const GbGizmo *gizmo, GbState *state)
{
  ((AbsorberState *) state)->leaving = GB_BALL_NONE;
}

static void
absorber_leave (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects)
{
  AbsorberState *self = (AbsorberState *) state;

  if (self->leaving == ball)
    self->leaving = GB_BALL_NONE;
}

static void
take (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects)
{
  GbVec seat = get_seat (gizmo, GB_EFFECT (effects, see_ball, ball).radius);

  GB_EFFECT (effects, hold_ball, ball, gb_frame_apply (GB_EFFECT (effects, get_frame), seat),
             gizmo->layer);
  absorber_leave (gizmo, state, ball, effects);
}

static void
absorber_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  take (gizmo, state, hit.ball, effects);
}

/* A ball that finds the exit blocked is taken back, or it would jam the absorber for good. */
static gboolean
absorber_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  GbBallId leaving = ((AbsorberState *) state)->leaving;

  if (leaving == GB_BALL_NONE)
    return FALSE;
  if (gb_vec_turn_back (GB_EFFECT (effects, see_ball, leaving).velocity,
                        GB_EFFECT (effects, get_frame).axis)
        .y
      >= 0)
    take (gizmo, state, leaving, effects);
  return TRUE;
}

static void
absorber_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  AbsorberState *self = (AbsorberState *) state;
  GbVec upward = gb_vec (0, -((const Absorber *) gizmo)->launch_speed);

  if (self->leaving != GB_BALL_NONE)
    return;
  self->leaving = state->first_held;
  GB_EFFECT (effects, release_ball, self->leaving,
             gb_vec_turn (upward, GB_EFFECT (effects, get_frame).axis));
}

static void
absorber_mirror (GbGizmo *copy)
{
  ((Absorber *) copy)->fires_from_left = !((Absorber *) copy)->fires_from_left;
}

const GbKind gb_kind_absorber = {
  .schema = { GB_RECORD_GIZMO, "absorber", N_ ("Absorber"),
              N_ ("Catches balls, and fires them upward when triggered"), sizeof (Absorber),
              properties },
  .category = GB_CATEGORY_CLASSIC,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_SENSOR | GB_TRAIT_HOLDS_BALLS | GB_TRAIT_DRAGGED_OUT
            | GB_TRAIT_DRAINS,
  .hue = GB_HUE_PURPLE,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_CAPTURE,
              .actions[GB_ACTION_DEFAULT] = GB_NOISE_LAUNCH },
  .events = gb_hit_events,
  .actions = actions,
  .control = GB_KEY_LAUNCH,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = absorber_look,
  .mirror = absorber_mirror,
  .state_size = sizeof (AbsorberState),
  .start = absorber_start,
  .tick = absorber_tick,
  .hit = absorber_hit,
  .leave = absorber_leave,
  .act = absorber_act,
};
