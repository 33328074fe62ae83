/* Every board has exactly one. It takes its shape from the board's size, so it has no outline, box
 * or look of its own: it gives the boundary a name, a material and wires. */
#include "kinds/common.h"

static const GbProperty properties[] = {
  GB_PROPERTY_NAME ("OuterWalls"),
  GB_PROPERTIES_MATERIAL (1),
  { 0 },
};

const GbKind gb_kind_outer_walls = {
  .schema = { GB_RECORD_GIZMO, "outerWalls", N_ ("Outer walls"), N_ ("The four sides of the board"),
              sizeof (GbGizmo), properties },
  .noises = { .impact = GB_NOISE_KNOCK },
  .events = gb_hit_events,
  .actions = gb_flash_actions,
};
