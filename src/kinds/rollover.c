#include "kinds/common.h"

#define SAME_LAYER (-1)

typedef struct {
  GbSized sized;
  int to_layer;
} Rollover;

enum {
  EVENT_LEAVE = GB_EVENT_HIT + 1
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is entered") },
  /* Translators: an event: a ball has moved off it. */
  [EVENT_LEAVE] = { "leave", N_ ("is left") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_SIZE (0.1),
  { "toLayer", N_ ("Sends to layer"),
    N_ ("The layer that it moves balls to, as at the ends of a ramp; −1 for none"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Rollover, to_layer), .min = SAME_LAYER,
    .max = GB_LAYERS - 1, .initial = SAME_LAYER },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static void
rollover_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbBox box = gb_sized_get_box (gizmo);
  double unit = MIN (1, MIN (box.max.x, box.max.y));

  gb_look_add (look, GB_ROLE_UNLIT, gb_shape_box (box, 0.3 * unit));
  gb_look_add (look, GB_ROLE_BODY, gb_shape_box (gb_box_grow (box, -0.38 * unit), 0.11 * unit));
}

static void
rollover_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  GbBallSighting ball = GB_EFFECT (effects, see_ball, hit.ball);

  ball.layer = ((const Rollover *) gizmo)->to_layer;
  if (ball.layer != SAME_LAYER && ball.layer != gizmo->layer)
    GB_EFFECT (effects, move_ball, hit.ball, ball, gizmo->name);
}

static void
rollover_leave (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects)
{
  GB_EFFECT (effects, emit, EVENT_LEAVE);
}

const GbKind gb_kind_rollover = {
  /* Translators: a pinball switch that the ball rolls over. */
  .schema = { GB_RECORD_GIZMO, "rollover", N_ ("Rollover"),
              N_ ("Senses the balls that pass over it"), sizeof (Rollover), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_DRAGGED_OUT,
  .hue = GB_HUE_YELLOW,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_CHIME },
  .events = events,
  .actions = gb_flash_actions,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = rollover_look,
  .state_size = sizeof (GbState),
  .hit = rollover_hit,
  .leave = rollover_leave,
};
