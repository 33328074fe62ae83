#include "kinds/common.h"

typedef struct {
  GbSized sized;
  gboolean round;
} Sink;

static const GbTerm events[] = { [GB_EVENT_HIT] = { "hit", N_ ("swallows a ball") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_SIZE (0.25),
  { "round", N_ ("Round"), N_ ("Whether it is a hole with round ends, or a square-cut trough"),
    .type = GB_VALUE_SWITCH, GB_SECTION_PLACE, offsetof (Sink, round), .initial = TRUE },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static const GbPreset presets[] = {
  /* Translators: “Sink” is a noun: where balls vanish. */
  { N_ ("Sink"), N_ ("A hole that removes the balls that touch it"), { { NULL } } },
  /* Translators: a noun: where a pinball table loses its balls. */
  { N_ ("Drain"),
    N_ ("A trough that removes balls. Wire it to the game’s “drain”"),
    { { "width", "4" }, { "round", "false" } } },
  { 0 },
};

static GbShape
sink_outline (const GbGizmo *gizmo)
{
  GbBox box = gb_sized_get_box (gizmo);
  double half = MIN (box.max.x, box.max.y) / 2;
  GbBox spine = gb_box_grow (box, -half);

  if (((const Sink *) gizmo)->round)
    return gb_shape_capsule (spine.min, spine.max, half);
  return gb_shape_box (box, 0.05);
}

static void
sink_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_look_add (look, GB_ROLE_HOLE, sink_outline (gizmo));
}

static void
sink_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  GB_EFFECT (effects, remove_ball, hit.ball);
}

const GbKind gb_kind_sink = {
  .schema = { GB_RECORD_GIZMO, "sink", N_ ("Sink"), N_ ("Removes the balls that touch it"),
              sizeof (Sink), properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_HOLDS_BALLS | GB_TRAIT_DRAGGED_OUT | GB_TRAIT_DRAINS,
  .hue = GB_HUE_SLATE,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_DRAIN },
  .events = events,
  .actions = gb_flash_actions,
  .presets = presets,
  .meant_for = "drain",
  .box = gb_sized_get_box,
  .outline = sink_outline,
  .look = sink_look,
  .state_size = sizeof (GbState),
  .hit = sink_hit,
};
