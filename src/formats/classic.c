#include "formats/classic.h"

#include "kinds/kinds.h"

/* clang-format off */
static const GbClassic classics[] = {
  { &gb_settings_schema, NULL, { "gravity", "friction1", "friction2" } },
  { &gb_kind_outer_walls.schema, NULL, { NULL } },
  { &gb_kind_ball.schema, "Ball", { "name", "x", "y", "xVelocity", "yVelocity" },
    GB_PLACED_BY_CENTRE },
  { &gb_kind_square_bumper.schema, "Square", { "name", "x", "y" } },
  { &gb_kind_circle_bumper.schema, "Circle", { "name", "x", "y" } },
  { &gb_kind_triangle_bumper.schema, "Triangle", { "name", "x", "y", "orientation" } },
  { &gb_kind_left_flipper.schema, "LeftFlipper", { "name", "x", "y", "orientation" } },
  { &gb_kind_right_flipper.schema, "RightFlipper", { "name", "x", "y", "orientation" } },
  { &gb_kind_absorber.schema, "Absorber", { "name", "x", "y", "width", "height" },
    GB_PLACED_BY_TWO_CORNERS },
};
/* clang-format on */

const GbClassic *
gb_classic_find (const GbSchema *schema)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classics); i++)
    if (classics[i].schema == schema)
      return &classics[i];
  return NULL;
}

const GbClassic *
gb_classic_find_keyword (const char *keyword)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classics); i++)
    if (classics[i].keyword != NULL && g_ascii_strcasecmp (classics[i].keyword, keyword) == 0)
      return &classics[i];
  return NULL;
}

const GbClassic *
gb_classic_find_tag (const char *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classics); i++)
    if (classics[i].keyword != NULL && g_ascii_strcasecmp (classics[i].schema->tag, tag) == 0)
      return &classics[i];
  return NULL;
}
