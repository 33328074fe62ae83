#include "analysis/spread-chart.h"

#include "render/paint.h"
#include "widgets/appearance.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define BARS_PIXELS 30

static void
paint_bars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GbSpread *spread = data;
  double pitch = (double) width / GB_SPREAD_BARS;
  guint64 tallest = 1;

  for (int i = 0; i < GB_SPREAD_BARS; i++)
    tallest = MAX (tallest, spread->bars[i]);
  for (int i = 0; i < GB_SPREAD_BARS; i++) {
    double bar = ceil (height * (double) spread->bars[i] / (double) tallest);

    cairo_rectangle (cr, round (i * pitch), height - bar, floor (pitch) - 1, bar);
  }
  gb_paint_set_colour (cr, gb_appearance_get_theme ()->hues[GB_HUE_BLUE], 1);
  cairo_fill (cr);
}

static char *
spell (double value, const char *unit)
{
  return g_strchomp (g_strdup_printf ("%.*f %s", *unit != '\0' ? 1 : 0, value, unit));
}

static GtkWidget *
new_line (const char *start, const char *end, const char *style)
{
  GtkWidget *line = gtk_center_box_new ();

  gtk_center_box_set_start_widget (GTK_CENTER_BOX (line), gtk_label_new (start));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (line), gtk_label_new (end));
  gtk_widget_add_css_class (line, style);
  return line;
}

GtkWidget *
gb_spread_chart_new (const char *title, const GbSpread *spread, const char *unit)
{
  GtkWidget *chart = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *bars = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BARS_PIXELS,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *least = spell (spread->least, unit), *most = spell (spread->most, unit);
  g_autofree char *median = spell (spread->median, unit);
  g_autofree char *low = spell (spread->lower_quartile, unit),
                  *high = spell (spread->upper_quartile, unit);
  /* Translators: a score or a time, over all the runs of a survey. */
  g_autofree char *typical = g_strdup_printf (_ ("median %s"), median);
  g_autofree char *middle = g_strdup_printf (_ ("Half are between %s and %s"), low, high);
  GtkWidget *axis = new_line (least, most, "note");

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bars), paint_bars,
                                  g_memdup2 (spread, sizeof *spread), g_free);
  gb_appearance_follow (bars);
  gb_control_set_name (bars, middle, NULL);
  gtk_widget_set_tooltip_text (chart, middle);
  gtk_widget_set_direction (axis, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (chart), new_line (title, typical, "caption"));
  gtk_box_append (GTK_BOX (chart), bars);
  gtk_box_append (GTK_BOX (chart), axis);
  return chart;
}
