#include "playback/graph.h"

#include "model/limits.h"
#include "render/paint.h"

#include <glib/gi18n.h>

#define TEXT_SCALE 0.8
#define PADDING 6
#define PIXELS_PER_VALUE_LABEL 26
#define PIXELS_PER_TIME_LABEL 30

/* The values that fall in one column of pixels. */
typedef struct {
  gboolean is_filled, is_rising;
  double low, high;
} Column;

static PangoLayout *
new_layout (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);

  pango_attr_list_insert (attributes, pango_attr_scale_new (TEXT_SCALE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static double
get_line_height (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout = new_layout (widget, "0");
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

/* The anchor is the point of the text that goes at the place: (0, 0) is its top left corner. */
static void
paint_text (const GbGraphData *data, cairo_t *cr, const char *text, GbVec place, GbVec anchor,
            double opacity)
{
  g_autoptr (PangoLayout) layout = new_layout (data->widget, text);
  int width = 0, height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  gb_paint_set_colour (cr, data->theme->ink, opacity);
  cairo_move_to (cr, round (place.x - anchor.x * width), round (place.y - anchor.y * height));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_rule (const GbGraphData *data, cairo_t *cr, GbVec from, GbVec to, double opacity)
{
  gb_paint_set_colour (cr, data->theme->ink, opacity);
  cairo_rectangle (cr, floor (from.x), floor (from.y), floor (to.x) - floor (from.x) + 1,
                   floor (to.y) - floor (from.y) + 1);
  cairo_fill (cr);
}

/* The least of 1, 2 or 5 times a power of ten that covers the range in so many steps. */
static double
choose_step (double range, double max_steps)
{
  double least = range / MAX (floor (max_steps), 1);
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static double
get_value (const GbCurve *curve, const GbMotion *motion)
{
  return G_STRUCT_MEMBER (const double, motion, curve->offset);
}

static char *
format_present (const GbCurve *curve, const GbGraphData *data)
{
  return gb_motion_is_of (&data->now, data->ball)
           ? g_strdup_printf ("%.2f", get_value (curve, &data->now))
           : g_strdup ("—");
}

static GbBox
get_field (GbBox box)
{
  box.min.x += GB_GRAPH_LEFT_MARGIN;
  box.max.x -= GB_GRAPH_RIGHT_MARGIN;
  return box;
}

static double
get_x (const GbGraphData *data, GbBox field, double ticks)
{
  return field.min.x + gb_box_size (field).x * (ticks - (double) data->from) / (double) data->span;
}

double
gb_graph_measure_heading (const GbGraph *graph, GtkWidget *widget)
{
  return 3 * PADDING + get_line_height (widget) * (graph->n_curves > 1 ? graph->n_curves + 1 : 1);
}

/* A lone curve's value is beside the title, and several have a line each, with their colour. */
static void
paint_heading (const GbGraph *graph, const GbGraphData *data, cairo_t *cr, GbBox box)
{
  double line = get_line_height (data->widget);
  GbVec at = gb_vec (box.min.x + PADDING, box.min.y + 1.5 * PADDING);

  paint_text (data, cr, _ (graph->title), at, gb_vec (0, 0), 1);
  for (const GbCurve *curve = graph->curves; curve < graph->curves + graph->n_curves; curve++) {
    g_autofree char *value = format_present (curve, data);

    if (graph->n_curves > 1) {
      at.y += line;
      gb_paint_set_colour (cr, data->theme->hues[curve->hue], 1);
      cairo_rectangle (cr, at.x + PADDING, at.y + floor (line / 2) - 1, 14, 3);
      cairo_fill (cr);
      paint_text (data, cr, _ (curve->label), gb_vec (at.x + 2 * PADDING + 14, at.y), gb_vec (0, 0),
                  0.75);
    }
    paint_text (data, cr, value, gb_vec (get_field (box).max.x, at.y), gb_vec (1, 0), 1);
  }
}

/* Returns the highest value. */
static double
gather (const GbCurve *curve, const GbGraphData *data, Column *columns, guint n_columns)
{
  double highest = 0;

  for (guint64 i = 0; i <= data->span; i++) {
    const GbMotion *motion = gb_trace_get (data->trace, data->from + i);
    Column *column = &columns[i * (n_columns - 1) / data->span];
    double value;

    if (!gb_motion_is_of (motion, data->ball))
      continue;
    value = MAX (get_value (curve, motion), 0);
    if (!column->is_filled)
      *column = (Column){ TRUE, FALSE, value, value };
    column->low = MIN (column->low, value);
    column->high = MAX (column->high, value);
    column->is_rising = column->high - value < value - column->low;
    highest = MAX (highest, value);
  }
  return highest;
}

/* Returns the value at the top. */
static double
paint_value_axis (const GbGraphData *data, cairo_t *cr, GbBox field, double highest)
{
  double range = MAX (highest, 0.01);
  double step = choose_step (range, gb_box_size (field).y / PIXELS_PER_VALUE_LABEL);
  int n_steps = (int) ceil (range / step - 1e-6);

  for (int i = 0; i <= n_steps; i++) {
    g_autofree char *label = g_strdup_printf ("%.5g", i * step);
    double y = field.max.y - gb_box_size (field).y * i / n_steps;

    paint_rule (data, cr, gb_vec (field.min.x, y), gb_vec (field.max.x, y), i == 0 ? 0.6 : 0.12);
    paint_text (data, cr, label, gb_vec (field.min.x - 4, y), gb_vec (1, 0.5), 0.65);
  }
  paint_rule (data, cr, field.min, gb_vec (field.min.x, field.max.y), 0.6);
  return n_steps * step;
}

static void
trace_curve (cairo_t *cr, GbBox field, double pixels_per_unit, const Column *columns,
             guint n_columns)
{
  for (guint i = 0; i < n_columns; i++) {
    const Column *column = &columns[i];
    double x = field.min.x + i + 0.5;
    double low = field.max.y - pixels_per_unit * column->low;
    double high = field.max.y - pixels_per_unit * column->high;

    if (column->is_filled) {
      cairo_line_to (cr, x, column->is_rising ? low : high);
      cairo_line_to (cr, x, column->is_rising ? high : low);
    } else {
      cairo_new_sub_path (cr);
    }
  }
}

void
gb_graph_paint (const GbGraph *graph, const GbGraphData *data, cairo_t *cr, GbBox box)
{
  GbBox field = get_field (box);
  guint n_columns = (guint) MAX (gb_box_size (field).x + 1, 2);
  g_autofree Column *columns = g_new0 (Column, (gsize) graph->n_curves * n_columns);
  double highest = 0, cursor = get_x (data, field, (double) data->present), pixels_per_unit;

  paint_heading (graph, data, cr, box);
  field.min.y += gb_graph_measure_heading (graph, data->widget);
  for (gsize i = 0; i < graph->n_curves; i++)
    highest = fmax (highest, gather (&graph->curves[i], data, &columns[i * n_columns], n_columns));
  pixels_per_unit = gb_box_size (field).y / paint_value_axis (data, cr, field, highest);

  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (gsize i = 0; i < graph->n_curves; i++) {
    trace_curve (cr, field, pixels_per_unit, &columns[i * n_columns], n_columns);
    gb_paint_set_colour (cr, data->theme->hues[graph->curves[i].hue], 1);
    cairo_stroke (cr);
  }
  paint_rule (data, cr, gb_vec (cursor, field.min.y), gb_vec (cursor, field.max.y), 0.9);
}

void
gb_graph_paint_time_axis (const GbGraphData *data, cairo_t *cr, GbBox box)
{
  GbBox field = get_field (box);
  double from = (double) data->from / GB_TICKS_PER_SECOND;
  double span = (double) data->span / GB_TICKS_PER_SECOND;
  double step =
    choose_step (span, gb_box_size (field).x / PIXELS_PER_TIME_LABEL / (from + span < 100 ? 1 : 2));

  for (int i = (int) ceil (from / step); i * step <= from + span; i++) {
    g_autofree char *label = g_strdup_printf ("%g", i * step);
    GbVec at = gb_vec (get_x (data, field, i * step * GB_TICKS_PER_SECOND), field.min.y);

    paint_rule (data, cr, at, gb_vec (at.x, at.y + 3), 0.6);
    paint_text (data, cr, label, gb_vec (at.x, at.y + 4), gb_vec (0.5, 0), 0.65);
  }
  paint_text (data, cr, _ ("Time (s)"), gb_vec (gb_box_centre (field).x, field.max.y - 2),
              gb_vec (0.5, 1), 1);
}

void
gb_graph_describe (const GbGraph *graph, const GbGraphData *data, GString *text)
{
  g_string_append_printf (text, "%s\n", _ (graph->title));
  for (const GbCurve *curve = graph->curves; curve < graph->curves + graph->n_curves; curve++) {
    g_autofree char *value = format_present (curve, data);

    if (curve->label != NULL)
      g_string_append_printf (text, "%s\t", _ (curve->label));
    g_string_append_printf (text, "%s\n", value);
  }
}
