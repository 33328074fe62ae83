#include "analysis/survey-marks.h"

#include "canvas/tags.h"
#include "render/paint.h"

#include <glib/gi18n.h>

#define STROKE_PIXELS 2.5
#define TRAP_PIXELS 11.0
#define TALLEST_DRAIN_BAR 2.0
#define MIDDLING_HEAT 4.0 /* as a multiple of the mean */

/* More marks of one sort than this would hide the board, and the list has them all. */
#define MOST_MARKS 300

char *
gb_share_to_percent (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.*f%%"), share < 0.0005 ? 3 : share < 0.095 ? 1 : 0, share * 100);
}

/* From clear through blue and red to yellow, so that it also rises in brightness. */
static guint32
get_heat_pixel (double heat)
{
  static const GbColour stops[] = { 0xff3050e0, 0xff9030c0, 0xffe83850, 0xffff9020, 0xffffe840 };
  const int last = G_N_ELEMENTS (stops) - 1;
  int stop = MIN ((int) (heat * last), last - 1);
  double opacity = 0.12 + 0.6 * heat;
  GbColour colour = gb_colour_mix (stops[stop], stops[stop + 1], heat * last - stop);

  return (guint32) (opacity * 255) << 24
         | (gb_colour_mix (GB_COLOUR_OPAQUE, colour, opacity * 0.99) & 0xffffff);
}

/* A ball at rest is seen thousands of times as often as one in flight, so heat is measured against
 * the tiles' geometric mean and never reaches its end. */
cairo_surface_t *
gb_survey_new_heat_map (const GbSurvey *survey)
{
  guint n_tiles = gb_tiling_count (&survey->heat_tiling), n_warm = 0;
  cairo_surface_t *map = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, survey->heat_tiling.columns, survey->heat_tiling.rows);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (map);
  double log_sum = 0, midpoint;

  for (guint tile = 0; tile < n_tiles; tile++) {
    log_sum += survey->heat[tile] > 0 ? log (survey->heat[tile]) : 0;
    n_warm += survey->heat[tile] > 0;
  }
  midpoint = MIDDLING_HEAT * exp (log_sum / MAX (n_warm, 1));
  for (guint tile = 0; tile < n_tiles; tile++)
    if (survey->heat[tile] > 0)
      pixels[tile] = get_heat_pixel (survey->heat[tile] / (survey->heat[tile] + midpoint));
  cairo_surface_mark_dirty (map);
  return map;
}

static void
paint_heat (const GbMarks *marks, const GbTiling *tiling, cairo_surface_t *heat_map)
{
  cairo_save (marks->cr);
  cairo_scale (marks->cr, 1.0 / tiling->tiles_per_length, 1.0 / tiling->tiles_per_length);
  cairo_set_source_surface (marks->cr, heat_map, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (marks->cr), CAIRO_FILTER_BILINEAR);
  cairo_rectangle (marks->cr, 0, 0, tiling->columns, tiling->rows);
  cairo_fill (marks->cr);
  cairo_restore (marks->cr);
}

static void
paint_drains (const GbMarks *marks, const GArray *drains)
{
  for (guint i = 0; i < MIN (drains->len, MOST_MARKS); i++) {
    const GbDrain *drain = &g_array_index (drains, GbDrain, i);
    double height = TALLEST_DRAIN_BAR * drain->share / g_array_index (drains, GbDrain, 0).share;

    cairo_rectangle (marks->cr, drain->position.x - 0.3, drain->position.y + 0.5 - height, 0.6,
                     height);
  }
  gb_paint_set_colour (marks->cr, marks->theme->ink, 0.6);
  cairo_fill (marks->cr);
}

static void
paint_unreached (const GbMarks *marks, const GPtrArray *unreached)
{
  GbBox visible = gb_view_get_visible (marks->view);
  double arm = gb_marks_pixels (marks, 5);
  guint n_marks = 0;

  for (guint i = 0; i < unreached->len && n_marks < MOST_MARKS; i++) {
    GbVec centre = gb_box_centre (gb_gizmo_get_bounds (unreached->pdata[i]));

    if (!gb_box_has (visible, centre))
      continue;
    n_marks++;
    cairo_move_to (marks->cr, centre.x - arm, centre.y - arm);
    cairo_rel_line_to (marks->cr, 2 * arm, 2 * arm);
    cairo_move_to (marks->cr, centre.x + arm, centre.y - arm);
    cairo_rel_line_to (marks->cr, -2 * arm, 2 * arm);
  }
  gb_marks_stroke (marks, marks->theme->ink, STROKE_PIXELS, 1);
}

static void
paint_traps (const GbMarks *marks, const GArray *traps)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GbBox));
  double radius = gb_marks_pixels (marks, TRAP_PIXELS);

  for (guint i = 0; i < MIN (traps->len, MOST_MARKS); i++) {
    const GbTrap *trap = &g_array_index (traps, GbTrap, i);
    g_autofree char *percent = gb_share_to_percent (trap->share);

    cairo_new_path (marks->cr);
    cairo_arc (marks->cr, trap->position.x, trap->position.y, radius, 0, 2 * G_PI);
    gb_marks_stroke (marks, marks->theme->hues[GB_HUE_RED], STROKE_PIXELS, 1);
    gb_marks_paint_tag (marks, gb_vec_add (trap->position, gb_vec (0, -2.1 * radius)), percent,
                        GB_TAG_SOLID, taken);
  }
}

void
gb_marks_paint_survey (const GbMarks *marks, const GbSurvey *survey, cairo_surface_t *heat_map)
{
  paint_heat (marks, &survey->heat_tiling, heat_map);
  paint_drains (marks, survey->drains);
  paint_unreached (marks, survey->unreached);
  paint_traps (marks, survey->traps);
}

const GbTrap *
gb_survey_pick_trap (const GbSurvey *survey, const GbPointer *pointer)
{
  for (guint i = 0; i < MIN (survey->traps->len, MOST_MARKS); i++) {
    const GbTrap *trap = &g_array_index (survey->traps, GbTrap, i);

    if (gb_vec_distance (trap->position, pointer->point) * pointer->view.scale <= TRAP_PIXELS + 2)
      return trap;
  }
  return NULL;
}
