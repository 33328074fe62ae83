#include "kinds/bar.h"

typedef struct {
  GbState base;
  gboolean is_down;
} TargetState;

enum {
  EVENT_DROPPED = GB_EVENT_HIT + 1,
  EVENT_RAISED
};

enum {
  ACTION_RESET,
  ACTION_DROP
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is hit") },
  [EVENT_DROPPED] = { "dropped", N_ ("drops") },
  [EVENT_RAISED] = { "raised", N_ ("comes back up") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_RESET] = { "reset", N_ ("reset") },
  [ACTION_DROP] = { "drop", N_ ("drop") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BAR,
  GB_PROPERTIES_MATERIAL (0.5),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static void
target_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbBox box = gb_bar_get_box (gizmo);

  if (((const TargetState *) state)->is_down) {
    gb_look_add (look, GB_ROLE_UNLIT, gb_bar_get_rod (gizmo, GB_BAR_DEPTH / 2, 0.12));
    return;
  }
  gb_look_add (look, GB_ROLE_SOLID, gb_bar_get_outline (gizmo));
  gb_look_add (look, GB_ROLE_MARK, gb_shape_circle (gb_box_centre (box), 0.09));
}

static void
target_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  TargetState *self = (TargetState *) state;

  if (self->is_down == (action == ACTION_DROP))
    return;
  self->is_down = !self->is_down;
  GB_EFFECT (effects, set_solid, !self->is_down);
  GB_EFFECT (effects, emit, self->is_down ? EVENT_DROPPED : EVENT_RAISED);
}

static void
target_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  target_act (gizmo, state, ACTION_DROP, 1, effects);
}

const GbKind gb_kind_drop_target = {
  .schema = { GB_RECORD_GIZMO, "dropTarget", N_ ("Drop target"),
              N_ ("Drops out of the way when it is hit, until it is reset"), sizeof (GbBar),
              properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_ANIMATED,
  .hue = GB_HUE_YELLOW,
  .noises = { .impact = GB_NOISE_KNOCK,
              .events[EVENT_DROPPED] = GB_NOISE_DROP,
              .events[EVENT_RAISED] = GB_NOISE_LATCH },
  .events = events,
  .actions = actions,
  .box = gb_bar_get_box,
  .outline = gb_bar_get_outline,
  .look = target_look,
  .state_size = sizeof (TargetState),
  .hit = target_hit,
  .act = target_act,
};
