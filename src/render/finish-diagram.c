/* Tells nothing by colour alone: each hue has a pattern, and what is lit is filled in. */
#include "geometry/trig.h"
#include "render/finish.h"

#define LINE_WIDTH 0.08
#define HATCH_WIDTH 0.045
#define HATCH_SPACING 0.2
#define MIN_HATCH_SPACING_PIXELS 3

typedef struct {
  double degrees;
  double spacing;   /* as a multiple of the usual one */
  int n_directions; /* at right angles */
  gboolean is_dotted;
} Hatch;

static const Hatch hatches[GB_N_HUES] = {
  [GB_HUE_STEEL] = { 0, 1, 0 },         [GB_HUE_RED] = { 135, 1, 1 },
  [GB_HUE_ORANGE] = { 0, 1.2, 2 },      [GB_HUE_YELLOW] = { 45, 1, 1, TRUE },
  [GB_HUE_GREEN] = { 0, 1, 1 },         [GB_HUE_TEAL] = { 90, 1, 1 },
  [GB_HUE_BLUE] = { 45, 1, 1 },         [GB_HUE_PURPLE] = { 45, 1.2, 2 },
  [GB_HUE_SLATE] = { 0, 2.5, 1, TRUE },
};

static GbColour
get_tone (const GbBrush *brush, GbRole role)
{
  if (role == GB_ROLE_DARK)
    return brush->theme->table;
  return role == GB_ROLE_BODY || role == GB_ROLE_FAINT ? brush->colour : brush->theme->ink;
}

/* A gizmo's own colour becomes the theme's nearest, which is sure to stand out. */
static GbColour
adapt (const GbTheme *theme, GbColour own)
{
  static const double hue_degrees[GB_N_HUES] = {
    [GB_HUE_RED] = 355,  [GB_HUE_ORANGE] = 28, [GB_HUE_YELLOW] = 52,  [GB_HUE_GREEN] = 130,
    [GB_HUE_TEAL] = 182, [GB_HUE_BLUE] = 218,  [GB_HUE_PURPLE] = 275,
  };
  double red = own >> 16 & 0xff, green = own >> 8 & 0xff, blue = own & 0xff;
  GbVec chroma = { red - (green + blue) / 2, (green - blue) * sqrt (3) / 2 };
  GbHue nearest = GB_HUE_RED;

  if (gb_vec_length (chroma) < 60)
    return theme->hues[green > 210 ? GB_HUE_STEEL : GB_HUE_SLATE];
  for (GbHue hue = GB_HUE_RED; hue <= GB_HUE_PURPLE; hue++)
    if (gb_vec_dot (chroma, gb_direction (hue_degrees[hue]))
        > gb_vec_dot (chroma, gb_direction (hue_degrees[nearest])))
      nearest = hue;
  return theme->hues[nearest];
}

static const Hatch *
find_hatch (const GbBrush *brush)
{
  GbHue hue = GB_N_HUES - 1;

  while (hue > 0 && brush->theme->hues[hue] != brush->colour)
    hue--;
  return &hatches[hue];
}

/* Fills the clip. The lines start from a lattice, so that areas painted apart join up. */
static void
paint_lines (const GbBrush *brush, double degrees, double spacing, gboolean is_dotted)
{
  cairo_t *cr = brush->cr;
  GbBox area;

  cairo_save (cr);
  cairo_translate (cr, brush->frame.origin.x, brush->frame.origin.y);
  cairo_rotate (cr, degrees * GB_RADIANS_PER_DEGREE);
  cairo_clip_extents (cr, &area.min.x, &area.min.y, &area.max.x, &area.max.y);
  for (int row = (int) floor (area.min.y / spacing); row < area.max.y / spacing + 1; row++) {
    cairo_move_to (cr, floor (area.min.x / spacing) * spacing, row * spacing);
    cairo_line_to (cr, area.max.x + spacing, row * spacing);
  }
  cairo_set_dash (cr, (const double[]){ 0, spacing }, is_dotted ? 2 : 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, is_dotted ? 2 * HATCH_WIDTH : HATCH_WIDTH);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_hatch (const GbBrush *brush, const GbShape *shape, GbColour colour)
{
  const Hatch *hatch = find_hatch (brush);
  double spacing = HATCH_SPACING * hatch->spacing;

  if (spacing < MIN_HATCH_SPACING_PIXELS * gb_paint_get_pixel_size (brush->cr))
    return;
  cairo_save (brush->cr);
  gb_paint_set_colour (brush->cr, colour, 1);
  if (gb_brush_clip (brush, shape))
    for (int i = 0; i < hatch->n_directions; i++)
      paint_lines (brush, hatch->degrees + 90 * i, spacing, hatch->is_dotted);
  cairo_restore (brush->cr);
}

static void
paint_outlined (const GbBrush *brush, const GbShape *shape, GbColour inside, double width)
{
  gb_paint_set_colour (brush->cr, brush->flash > 0 ? brush->theme->ink : inside, 1);
  GB_BRUSH_PAINT_BANDS (brush, shape,
                        { brush->colour, MIN (width, gb_paint_get_girth (shape) / 2) });
}

/* A thick line has no room for a pattern, and is filled. */
static void
paint_solid (const GbBrush *brush, const GbShape *shape)
{
  gboolean is_line = !shape->filled && (shape->n_vertices > 1 || shape->radius < GB_WIRE_GIRTH);

  paint_outlined (brush, shape, is_line ? brush->colour : brush->theme->table, LINE_WIDTH);
  if (!is_line && brush->flash == 0)
    paint_hatch (brush, shape, brush->colour);
}

static void
paint_nothing (const GbBrush *brush, const GbShape *shape)
{
}

/* Its casing sets it off from a pattern or a fill. */
static void
paint_mark (const GbBrush *brush, const GbShape *shape)
{
  gb_paint_set_colour (brush->cr, brush->theme->table, 1);
  gb_paint_shape (brush->cr, shape, brush->frame, HATCH_WIDTH);
  gb_brush_fill (brush, shape, brush->theme->ink, 1);
}

static void
paint_sphere (const GbBrush *brush, const GbShape *shape)
{
  gb_paint_set_colour (brush->cr, brush->colour, 1);
  GB_BRUSH_PAINT_BANDS (brush, shape, { brush->theme->ink, 0.15 * shape->radius });
  paint_hatch (brush, shape, brush->theme->table);
  gb_paint_set_colour (brush->cr, brush->theme->table, 0.6);
  gb_finish_paint_spin (brush, shape);
}

static void
paint_hole (const GbBrush *brush, const GbShape *shape)
{
  double width = MIN (HATCH_WIDTH, gb_paint_get_girth (shape) / 5);

  gb_paint_set_colour (brush->cr, brush->theme->table, 1);
  GB_BRUSH_PAINT_BANDS (brush, shape, { brush->colour, width }, { brush->theme->table, 2 * width },
                        { brush->colour, 3 * width });
}

static void
paint_hollow (const GbBrush *brush, const GbShape *shape)
{
  paint_outlined (brush, shape, brush->theme->table, 0.05);
}

static void
paint_lit (const GbBrush *brush, const GbShape *shape)
{
  paint_outlined (brush, shape, brush->theme->ink, LINE_WIDTH);
}

const GbFinisher gb_finisher_diagram = {
  .painters = {
    [GB_ROLE_SOLID] = paint_solid,
    [GB_ROLE_CAP] = paint_nothing,
    [GB_ROLE_MARK] = paint_mark,
    [GB_ROLE_SPHERE] = paint_sphere,
    [GB_ROLE_HOLE] = paint_hole,
    [GB_ROLE_PANEL] = paint_hollow,
    [GB_ROLE_UNLIT] = paint_hollow,
    [GB_ROLE_LIT] = paint_lit,
  },
  .get_tone = get_tone,
  .adapt = adapt,
  .needs_table = TRUE,
  .cases_labels = TRUE,
};
