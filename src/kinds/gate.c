#include "kinds/bar.h"

#define FLAP_RADIUS 0.08

enum {
  PART_LATCH,
  PART_FLAP,
  N_PARTS
};

static const GbTerm events[] = { [GB_EVENT_HIT] = { "hit", N_ ("is pushed open") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_BAR,
  GB_PROPERTIES_MATERIAL (0.4),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
get_flap (const GbGizmo *gizmo)
{
  return gb_bar_get_rod (gizmo, FLAP_RADIUS, FLAP_RADIUS);
}

/* The latch lies just behind the flap, where only a ball from behind can reach it. */
static guint
gate_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[PART_LATCH] =
    (GbPart){ gb_bar_get_rod (gizmo, 2 * FLAP_RADIUS, FLAP_RADIUS), GB_PART_OPENER };
  parts[PART_FLAP] = (GbPart){ get_flap (gizmo), GB_PART_SOLID };
  return N_PARTS;
}

static void
gate_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec tip = gb_box_centre (gb_bar_get_box (gizmo));

  gb_look_add (look, GB_ROLE_FAINT, gb_bar_get_outline (gizmo));
  gb_look_add (look, GB_ROLE_SOLID, get_flap (gizmo));
  for (int side = -1; side <= 1; side += 2)
    gb_look_add (look, GB_ROLE_BODY,
                 gb_shape_capsule (tip, gb_vec_add (tip, gb_vec (0.17 * side, 0.16)), 0.04));
}

const GbKind gb_kind_gate = {
  .schema = { GB_RECORD_GIZMO, "gate", N_ ("One-way gate"),
              N_ ("Lets balls through in the direction of its arrow, and never back"),
              sizeof (GbBar), properties },
  .category = GB_CATEGORY_PINBALL,
  .hue = GB_HUE_ORANGE,
  .noises = { .impact = GB_NOISE_TICK },
  .events = events,
  .actions = gb_flash_actions,
  .box = gb_bar_get_box,
  .outline = gb_bar_get_outline,
  .look = gate_look,
  .parts = gate_parts,
};
