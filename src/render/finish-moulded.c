/* Bevelled plastic and polished metal, lit from the top left. */
#include "render/finish.h"

#define BEVEL 0.055

GbColour
gb_finish_get_tone (const GbBrush *brush, GbRole role)
{
  switch (role) {
  case GB_ROLE_LIGHT:
    return gb_brush_get_tint (brush, 0.5);
  case GB_ROLE_GLOW:
    return gb_brush_get_tint (brush, 0.85);
  case GB_ROLE_DARK:
  case GB_ROLE_MARK:
    return gb_brush_get_shade (brush, 0.5);
  default:
    return gb_brush_get_tint (brush, 0);
  }
}

static void
paint_solid (const GbBrush *brush, const GbShape *shape)
{
  double girth = gb_paint_get_girth (shape), bevel = MIN (BEVEL, girth / 5);

  if (girth < GB_WIRE_GIRTH && !shape->filled) {
    gb_paint_set_colour (brush->cr, gb_brush_get_tint (brush, 0.7), 1);
    GB_BRUSH_PAINT_BANDS (brush, shape,
                          { gb_brush_get_shade (brush, 0.45), 0.28 * girth, 0.16 * girth },
                          { gb_brush_get_tint (brush, 0.08), 0.72 * girth, 0.32 * girth });
    return;
  }
  gb_brush_set_slope (brush, shape, gb_brush_get_tint (brush, 0.1),
                      gb_brush_get_shade (brush, 0.14));
  GB_BRUSH_PAINT_BANDS (brush, shape, { gb_brush_get_shade (brush, 0.42), bevel, 0.6 * bevel },
                        { gb_brush_get_tint (brush, 0.5), 1.25 * bevel, -0.15 * bevel });
}

static void
paint_cap (const GbBrush *brush, const GbShape *shape)
{
  gb_brush_set_slope (brush, shape, gb_brush_get_tint (brush, 0.62),
                      gb_brush_get_tint (brush, 0.2));
  gb_paint_shape (brush->cr, shape, brush->frame, 0);
}

void
gb_finish_paint_spin (const GbBrush *brush, const GbShape *ball)
{
  for (int side = -1; side <= 1; side += 2) {
    GbVec centre = ball->few[0].point;
    GbShape vein =
      gb_shape_arc (centre, gb_vec_step (centre, gb_vec (0.86, 0), side * ball->radius), 110,
                    0.09 * ball->radius);

    gb_paint_shape (brush->cr, &vein, brush->frame, 0);
  }
}

static void
paint_sphere (const GbBrush *brush, const GbShape *shape)
{
  GbVec centre = gb_frame_apply (brush->frame, shape->few[0].point);
  GbVec shine = gb_vec_step (centre, GB_TOWARD_LIGHT, 0.45 * shape->radius);
  GbShape glint = gb_shape_circle (shine, 0.2 * shape->radius);
  cairo_pattern_t *gradient =
    cairo_pattern_create_radial (shine.x, shine.y, 0, centre.x, centre.y, shape->radius);

  /* The table throws some light back onto the rim. */
  gb_paint_add_stop (gradient, 0, gb_brush_get_tint (brush, 0.9), 1);
  gb_paint_add_stop (gradient, 0.5, gb_brush_get_tint (brush, 0.1), 1);
  gb_paint_add_stop (gradient, 0.88, gb_brush_get_shade (brush, 0.34), 1);
  gb_paint_add_stop (gradient, 1, gb_brush_get_shade (brush, 0.2), 1);
  gb_paint_take_source (brush->cr, gradient);
  gb_paint_shape (brush->cr, shape, brush->frame, 0);

  gb_paint_set_colour (brush->cr, GB_SOOT, 0.26);
  gb_finish_paint_spin (brush, shape);
  gb_paint_set_colour (brush->cr, GB_WHITE, 0.9);
  gb_paint_shape (brush->cr, &glint, GB_FRAME_IDENTITY, 0);
}

static void
paint_hole (const GbBrush *brush, const GbShape *shape)
{
  double bevel = MIN (BEVEL, gb_paint_get_girth (shape) / 5);

  gb_brush_set_slope (brush, shape, gb_brush_get_shade (brush, 0.92),
                      gb_brush_get_shade (brush, 0.62));
  GB_BRUSH_PAINT_BANDS (brush, shape, { gb_brush_get_tint (brush, 0.15), bevel, 0.4 * bevel },
                        { gb_brush_get_shade (brush, 0.95), 2 * bevel, -0.6 * bevel });
}

static void
paint_panel (const GbBrush *brush, const GbShape *shape)
{
  gb_brush_set_slope (brush, shape, gb_brush_get_shade (brush, 0.78),
                      gb_brush_get_shade (brush, 0.55));
  GB_BRUSH_PAINT_BANDS (
    brush, shape, { gb_brush_get_tint (brush, 0.1), 0.1 * MIN (0.6, gb_paint_get_girth (shape)) });
}

static void
paint_unlit (const GbBrush *brush, const GbShape *shape)
{
  GbColour dull = gb_colour_mix (brush->theme->table, gb_brush_get_shade (brush, 0.62), 0.62);

  gb_brush_set_dome (brush, shape, gb_colour_mix (dull, brush->colour, 0.22), dull);
  GB_BRUSH_PAINT_BANDS (brush, shape,
                        { gb_colour_mix (dull, gb_brush_get_shade (brush, 0.35), 0.7),
                          MIN (0.045, gb_paint_get_girth (shape) / 5) });
}

void
gb_finish_paint_lit (const GbBrush *brush, const GbShape *shape)
{
  gb_brush_set_dome (brush, shape, gb_brush_get_tint (brush, 0.95), gb_brush_get_tint (brush, 0.1));
  GB_BRUSH_PAINT_BANDS (
    brush, shape, { gb_brush_get_tint (brush, 0), MIN (0.045, gb_paint_get_girth (shape) / 5) });
}

const GbFinisher gb_finisher_moulded = {
  .painters = {
    [GB_ROLE_SOLID] = paint_solid,
    [GB_ROLE_CAP] = paint_cap,
    [GB_ROLE_SPHERE] = paint_sphere,
    [GB_ROLE_HOLE] = paint_hole,
    [GB_ROLE_PANEL] = paint_panel,
    [GB_ROLE_UNLIT] = paint_unlit,
    [GB_ROLE_LIT] = gb_finish_paint_lit,
  },
  .get_tone = gb_finish_get_tone,
};
