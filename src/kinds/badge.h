/* What the logic parts share: each stands on the board as a one-cell badge with a symbol. */
#pragma once

#include "kinds/common.h"

/* clang-format off */
#define GB_PROPERTIES_BADGE GB_PROPERTIES_IDENTITY, GB_PROPERTIES_MEMBERSHIP, GB_PROPERTY_COLOUR
/* clang-format on */

GbBox gb_badge_get_box (const GbGizmo *gizmo);
GbShape gb_badge_get_outline (const GbGizmo *gizmo);

/* Adds the plate, on which a kind draws its symbol in GB_ROLE_LIGHT between 0.2 and 0.8. */
void gb_badge_add_plate (GbLook *look);
