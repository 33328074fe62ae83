#include "playback/plot.h"

#include "model/limits.h"
#include "playback/graph.h"
#include "render/paint.h"
#include "widgets/appearance.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define TIME_AXIS_PIXELS 36
#define MIN_HEIGHT_PIXELS 330

struct _GbPlot {
  GtkDrawingArea parent;

  GbGame *game;
  GbGraphData data;
};

G_DEFINE_FINAL_TYPE (GbPlot, gb_plot, GTK_TYPE_DRAWING_AREA)

static const GbGraph graphs[] = {
  { N_ ("Speed (L/s)"), 1, { { NULL, offsetof (GbMotion, speed), GB_HUE_TEAL } } },
  { N_ ("Height (L)"), 1, { { NULL, offsetof (GbMotion, height), GB_HUE_PURPLE } } },
  { N_ ("Energy (mass·L²/s²)"),
    3,
    { { N_ ("Kinetic"), offsetof (GbMotion, kinetic), GB_HUE_RED },
      { N_ ("Potential"), offsetof (GbMotion, potential), GB_HUE_BLUE },
      { N_ ("Total"), offsetof (GbMotion, total), GB_HUE_GREEN } } },
};

/* The stretch stays put while the present is in it. Otherwise it centres on the present, as far as
 * the run's end allows, and so scrolls during play. */
static void
follow_game (GbPlot *self)
{
  GbGraphData *data = &self->data;
  const GbWorld *world = gb_game_get_world (self->game);
  guint64 end = gb_timeline_get_end (gb_game_get_timeline (self->game));

  data->present = gb_world_get_ticks (world);
  if (data->present < data->from || data->present > data->from + data->span)
    data->from = data->present - MIN (data->present, data->span / 2);
  data->from = MIN (data->from, end - MIN (end, data->span));
  data->now = gb_motion_measure (world, data->ball.id);
  data->theme = gb_appearance_get_theme ();
  gb_trace_fill (data->trace, data->from, data->from + data->span);
}

static void
describe (GbPlot *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (graphs); i++)
    gb_graph_describe (&graphs[i], &self->data, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GbPlot *self = GB_PLOT (area);
  GbBox box = gb_box_sized (width, 0);
  double spare = height - TIME_AXIS_PIXELS;
  const int n_graphs = G_N_ELEMENTS (graphs);

  follow_game (self);
  gb_paint_set_colour (cr, self->data.theme->table, 1);
  cairo_paint (cr);
  for (int i = 0; i < n_graphs; i++)
    spare -= gb_graph_measure_heading (&graphs[i], GTK_WIDGET (self));
  for (int i = 0; i < n_graphs; i++) {
    box.max.y +=
      gb_graph_measure_heading (&graphs[i], GTK_WIDGET (self)) + floor (spare / n_graphs);
    gb_graph_paint (&graphs[i], &self->data, cr, box);
    box.min.y = box.max.y;
  }
  box.max.y = height;
  gb_graph_paint_time_axis (&self->data, cr, box);
  if (gb_game_get_paused (self->game))
    describe (self);
}

static void
on_dragged (GtkGesture *drag, double unused_x, double unused_y, GbPlot *self)
{
  int width =
    gtk_widget_get_width (GTK_WIDGET (self)) - GB_GRAPH_LEFT_MARGIN - GB_GRAPH_RIGHT_MARGIN;
  double x = 0, share;

  gtk_gesture_get_bounding_box_center (drag, &x, &(double){ 0 });
  share = CLAMP ((x - GB_GRAPH_LEFT_MARGIN) / width, 0, 1);
  gb_game_set_paused (self->game, TRUE);
  gb_game_seek (self->game, self->data.from + (guint64) round (share * (double) self->data.span));
}

static void
gb_plot_finalize (GObject *object)
{
  g_object_unref (GB_PLOT (object)->data.trace);
  g_object_unref (GB_PLOT (object)->game);
  G_OBJECT_CLASS (gb_plot_parent_class)->finalize (object);
}

static void
gb_plot_class_init (GbPlotClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_plot_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gb_plot_init (GbPlot *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->data.widget = GTK_WIDGET (self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), MIN_HEIGHT_PIXELS);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gb_control_set_name (self, _ ("Speed, height and energy against time"), NULL);
  gb_appearance_follow (GTK_WIDGET (self));
}

GbPlot *
gb_plot_new (GbGame *game)
{
  static const char *const changes[] = { "ticked", "jumped", "branched", "notify::paused" };
  GbPlot *self = g_object_new (GB_TYPE_PLOT, NULL);

  self->game = g_object_ref (game);
  self->data.trace = gb_trace_new (game, GB_PLOT_MAX_SECONDS * GB_TICKS_PER_SECOND, 1);
  gb_plot_set_seconds (self, GB_PLOT_MAX_SECONDS);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (game, changes[i], G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (self->data.trace, "filled", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GbBallHandle
gb_plot_get_ball (GbPlot *self)
{
  return self->data.ball;
}

void
gb_plot_set_ball (GbPlot *self, GbBallHandle ball)
{
  self->data.ball = ball;
  gb_trace_follow (self->data.trace, ball.id, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gb_plot_set_seconds (GbPlot *self, guint seconds)
{
  g_return_if_fail (seconds > 0 && seconds <= GB_PLOT_MAX_SECONDS);

  self->data.span = (guint64) seconds * GB_TICKS_PER_SECOND;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
