/* Tubes with white-hot cores, around dark glass. */
#include "render/finish.h"

#define TUBE_WIDTH 0.13

static GbColour
get_glass (const GbBrush *brush, double light)
{
  return gb_colour_mix (brush->theme->table_edge, brush->colour,
                        light + (1 - light) * 0.8 * brush->flash);
}

static GbColour
get_tone (const GbBrush *brush, GbRole role)
{
  if (role == GB_ROLE_DARK)
    return get_glass (brush, 0.15);
  if (role == GB_ROLE_BODY)
    return gb_brush_get_tint (brush, 0.2);
  return gb_finish_get_tone (brush, role == GB_ROLE_MARK ? GB_ROLE_LIGHT : role);
}

/* A tube cannot be dull: this keeps the hue, at full brightness and with less grey in it. */
static GbColour
adapt (const GbTheme *theme, GbColour own)
{
  guint red = own >> 16 & 0xff, green = own >> 8 & 0xff, blue = own & 0xff;
  guint grey = MIN (red, MIN (green, blue)) * 2 / 3, top = MAX (red, MAX (green, blue)) - grey;

  if (top == 0)
    return theme->hues[GB_HUE_SLATE];
  return GB_COLOUR_OPAQUE | (red - grey) * 255 / top << 16 | (green - grey) * 255 / top << 8
         | (blue - grey) * 255 / top;
}

static void
paint_solid (const GbBrush *brush, const GbShape *shape)
{
  double girth = gb_paint_get_girth (shape), width = MIN (TUBE_WIDTH, 0.36 * girth);
  GbColour gas = gb_brush_get_tint (brush, 0), core = gb_brush_get_tint (brush, 0.75);

  if (girth < GB_WIRE_GIRTH && !shape->filled) {
    gb_paint_set_colour (brush->cr, core, 1);
    GB_BRUSH_PAINT_BANDS (brush, shape, { gas, 0.6 * girth });
    return;
  }
  gb_paint_set_colour (brush->cr, get_glass (brush, girth > 1 ? 0.08 : 0.16), 1);
  GB_BRUSH_PAINT_BANDS (brush, shape, { gas, 0.3 * width }, { core, 0.7 * width }, { gas, width },
                        { get_glass (brush, 0.42), 1.35 * width },
                        { get_glass (brush, 0.25), 1.8 * width });
}

static void
paint_outlined (const GbBrush *brush, const GbShape *shape, GbColour inside, GbColour line)
{
  gb_paint_set_colour (brush->cr, inside, 1);
  GB_BRUSH_PAINT_BANDS (brush, shape, { line, MIN (0.05, gb_paint_get_girth (shape) / 3) });
}

static void
paint_cap (const GbBrush *brush, const GbShape *shape)
{
  gb_brush_fill (brush, shape, get_glass (brush, 0.6), 1);
}

/* It is the brightest thing on the table, since it is what the eye must follow. */
static void
paint_sphere (const GbBrush *brush, const GbShape *shape)
{
  gb_brush_set_dome (brush, shape, GB_WHITE, gb_brush_get_tint (brush, 0.1));
  gb_paint_shape (brush->cr, shape, brush->frame, 0);
  gb_paint_set_colour (brush->cr, gb_brush_get_shade (brush, 0.5), 0.45);
  gb_finish_paint_spin (brush, shape);
}

static void
paint_hole (const GbBrush *brush, const GbShape *shape)
{
  paint_outlined (brush, shape, brush->theme->surround, gb_brush_get_tint (brush, 0.1));
}

static void
paint_panel (const GbBrush *brush, const GbShape *shape)
{
  paint_outlined (brush, shape, get_glass (brush, 0.14), gb_brush_get_tint (brush, 0.25));
}

static void
paint_unlit (const GbBrush *brush, const GbShape *shape)
{
  paint_outlined (brush, shape, get_glass (brush, 0.1), get_glass (brush, 0.45));
}

const GbFinisher gb_finisher_neon = {
  .painters = {
    [GB_ROLE_SOLID] = paint_solid,
    [GB_ROLE_CAP] = paint_cap,
    [GB_ROLE_SPHERE] = paint_sphere,
    [GB_ROLE_HOLE] = paint_hole,
    [GB_ROLE_PANEL] = paint_panel,
    [GB_ROLE_UNLIT] = paint_unlit,
    [GB_ROLE_LIT] = gb_finish_paint_lit,
  },
  .get_tone = get_tone,
  .adapt = adapt,
  .needs_table = TRUE,
};
