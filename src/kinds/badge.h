/* What the logic parts share: each stands on the board as a one-cell badge with a symbol. */
#pragma once

#include "kinds/common.h"

/* clang-format off */
#define GB_PROPERTIES_BADGE GB_PROPERTIES_IDENTITY, GB_PROPERTIES_MEMBERSHIP, GB_PROPERTY_COLOUR

/* The members of a GbKind that make it a badge. */
#define GB_KIND_BADGE(more_traits) \
  .category = GB_CATEGORY_LOGIC, .traits = GB_TRAIT_LOGIC | (more_traits), \
  .box = gb_badge_get_box, .outline = gb_badge_get_outline
/* clang-format on */

GbBox gb_badge_get_box (const GbGizmo *gizmo);
GbShape gb_badge_get_outline (const GbGizmo *gizmo);

/* Adds the plate, on which a kind draws its symbol in GB_ROLE_LIGHT between 0.2 and 0.8. */
void gb_badge_add_plate (GbLook *look);
