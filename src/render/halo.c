#include "render/halo.h"

#include "render/paint.h"

#define BLOOM_REACH 1.3
#define LABEL_REACH 0.3

#define PIXELS_PER_LAYER 1.25
#define MAX_LAYERS 20
#define LABEL_LAYERS 5
#define N_STOPS 8

static gboolean
is_glow (const GbTheme *theme)
{
  return theme->halo == GB_COLOUR_OF_THEME;
}

static double
get_strength (GbHalo halo, const GbTheme *theme)
{
  return halo == GB_HALO_CAST ? theme->halo_strength : theme->bloom;
}

static gboolean
has_halo (GbHalo halo, const GbBrush *brush, GbRole role)
{
  if (halo == GB_HALO_BLOOM && brush->flash == 0)
    return role == GB_ROLE_LIT;
  if (role == GB_ROLE_HOLE || role == GB_ROLE_PANEL || role == GB_ROLE_UNLIT)
    return halo == GB_HALO_BLOOM || (role != GB_ROLE_UNLIT && is_glow (brush->theme));
  return role == GB_ROLE_SOLID || role == GB_ROLE_SPHERE || role == GB_ROLE_RAILS;
}

/* Slight things have slight halos. */
static double
get_figure_reach (GbHalo halo, const GbBrush *brush, const GbFigure *figure)
{
  if (!has_halo (halo, brush, figure->role))
    return 0;
  return (halo == GB_HALO_CAST ? brush->theme->halo_reach : BLOOM_REACH)
         * MIN (1, 0.5 + 1.5 * gb_paint_get_girth (&figure->shape));
}

/* Bare lettering glows, but is too flat for a shadow. */
static double
get_label_reach (GbHalo halo, const GbBrush *brush, const GbLook *look)
{
  if (halo != GB_HALO_CAST || !is_glow (brush->theme) || look->n_figures > 0
      || look->label.text == NULL)
    return 0;
  return MIN (brush->theme->halo_reach, LABEL_REACH * gb_box_size (look->label.box).y);
}

double
gb_halo_get_reach (GbHalo halo, const GbBrush *brush, const GbLook *look)
{
  double reach = get_label_reach (halo, brush, look);

  if (get_strength (halo, brush->theme) == 0)
    return 0;
  for (guint i = 0; i < look->n_figures; i++)
    reach = gb_max (reach, get_figure_reach (halo, brush, &look->figures[i]));
  return reach;
}

double
gb_halo_get_limit (const GbTheme *theme)
{
  return MAX (theme->halo_reach + theme->halo_drop, BLOOM_REACH);
}

GbVec
gb_halo_get_offset (GbHalo halo, const GbTheme *theme)
{
  return gb_vec_scale (GB_TOWARD_LIGHT, halo == GB_HALO_CAST ? -theme->halo_drop : 0);
}

/* Opacity falls as the cube of the distance that is left. */
void
gb_halo_add_stops (cairo_pattern_t *gradient, GbColour colour, double strength)
{
  for (int i = 0; i <= N_STOPS; i++)
    gb_paint_add_stop (gradient, (double) i / N_STOPS, colour,
                       strength * pow (1 - (double) i / N_STOPS, 3));
}

/* Sets the source for one of the layers, the widest first, that pile up to the same fade. Returns
 * its share of the reach. */
static double
begin_layer (cairo_t *cr, GbColour colour, double strength, int layer, int n_layers)
{
  double step = strength / n_layers;

  gb_paint_set_colour (cr, colour, step / (1 - layer * step));
  return 1 - cbrt ((layer + 0.5) / n_layers);
}

static void
paint_around (const GbBrush *brush, const GbShape *shape, GbColour colour, double strength,
              double reach)
{
  cairo_t *cr = brush->cr;
  int n_layers =
    (int) CLAMP (reach / gb_paint_get_pixel_size (cr) / PIXELS_PER_LAYER, 3, MAX_LAYERS);

  if (shape->n_vertices == 1) {
    GbVec at = gb_frame_apply (brush->frame, shape->few[0].point);
    cairo_pattern_t *gradient =
      cairo_pattern_create_radial (at.x, at.y, shape->radius, at.x, at.y, shape->radius + reach);

    gb_halo_add_stops (gradient, colour, strength);
    gb_paint_take_source (cr, gradient);
    gb_paint_shape (cr, shape, brush->frame, reach);
    return;
  }
  for (int layer = 0; layer < n_layers; layer++)
    gb_paint_shape (cr, shape, brush->frame,
                    reach * begin_layer (cr, colour, strength, layer, n_layers));
}

static void
paint_around_label (const GbBrush *brush, const GbLabel *label, GbArtwork *artwork, double reach)
{
  cairo_t *cr = brush->cr;

  gb_paint_enter_frame (cr, brush->frame);
  gb_font_trace (gb_artwork_get_font (artwork, label->font), cr, label->text, label->box,
                 label->align);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int layer = 0; layer < LABEL_LAYERS; layer++) {
    cairo_set_line_width (cr, 2 * reach
                                * begin_layer (cr, brush->colour, 0.7 * brush->theme->halo_strength,
                                               layer, LABEL_LAYERS));
    cairo_stroke_preserve (cr);
  }
  cairo_new_path (cr);
}

void
gb_halo_paint (GbHalo halo, const GbBrush *brush, const GbLook *look, GbArtwork *artwork)
{
  const GbTheme *theme = brush->theme;
  GbColour colour = halo == GB_HALO_CAST && !is_glow (theme) ? theme->halo : brush->colour;
  double strength = get_strength (halo, theme) * (brush->flash > 0 ? brush->flash : 1);
  double label_reach = get_label_reach (halo, brush, look);

  cairo_save (brush->cr);
  cairo_set_antialias (brush->cr, CAIRO_ANTIALIAS_FAST);
  for (const GbFigure *figure = look->figures; figure < look->figures + look->n_figures; figure++) {
    double reach = get_figure_reach (halo, brush, figure);

    /* A track shows what is beneath it, its own halo too. */
    if (reach > 0)
      paint_around (brush, &figure->shape, colour,
                    figure->role == GB_ROLE_RAILS ? 0.4 * strength : strength, reach);
  }
  if (label_reach > 0)
    paint_around_label (brush, &look->label, artwork, label_reach);
  cairo_restore (brush->cr);
}
