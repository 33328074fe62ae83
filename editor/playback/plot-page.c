#include "playback/plot-page.h"

#include "playback/playback.h"
#include "playback/plot.h"
#include "render/paint.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define RING_GAP_PIXELS 6
#define DEFAULT_SPAN 1

struct _GbPlotPage {
  GtkBox parent;

  GtkWidget *previous, *export;
  GtkLabel *name;
  GtkDropDown *span;
  GtkScrolledWindow *scroller;
  GbPlot *plot;

  GbWorkbench *bench;
  GbGame *game;
  gboolean is_chosen; /* by the user; until then it turns to another ball when its own is gone */
};

G_DEFINE_FINAL_TYPE (GbPlotPage, gb_plot_page, GTK_TYPE_BOX)

static const guint span_seconds[] = { 2, 10, GB_PLOT_MAX_SECONDS };

static gboolean
is_ball_there (GbPlotPage *self)
{
  GbBallHandle ball = gb_plot_get_ball (self->plot);
  GbMotion motion = gb_motion_measure (gb_game_get_world (self->game), ball.id);

  return gb_motion_is_of (&motion, ball);
}

static void
show_ball (GbPlotPage *self, GbBallId id)
{
  GbBallReport ball = gb_world_get_ball (gb_game_get_world (self->game), id);
  const char *like = *ball.gizmo->name != '\0' ? ball.gizmo->name : _ ("Ball");
  g_autofree char *numbered = g_strdup_printf ("%s #%u", like, ball.serial);

  gb_plot_set_ball (self->plot, (GbBallHandle){ id, ball.serial });
  gtk_label_set_text (self->name, ball.serial > 0 ? numbered : like);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gb_board_view_redraw (GB_BOARD_VIEW (self->bench->play_view));
}

/* To the first ball that is there, from a number onwards or backwards, going round. */
static void
turn_to_ball (GbPlotPage *self, GbBallId from, gboolean backwards)
{
  const GbWorld *world = gb_game_get_world (self->game);
  guint n_balls = gb_world_count_balls (world);

  for (guint i = 0; i < n_balls; i++) {
    GbBallId id = (from + (backwards ? n_balls - i : i)) % n_balls;

    if (gb_world_get_ball (world, id).status != GB_BALL_GONE) {
      show_ball (self, id);
      return;
    }
  }
}

static void
on_turned (GbPlotPage *self, GtkWidget *button)
{
  guint n_balls = gb_world_count_balls (gb_game_get_world (self->game));
  gboolean backwards = button == self->previous;

  turn_to_ball (self, gb_plot_get_ball (self->plot).id + (backwards ? n_balls - 1 : 1), backwards);
  self->is_chosen = n_balls > 0;
}

static void
keep_a_ball (GbPlotPage *self)
{
  if (!self->is_chosen && !is_ball_there (self))
    turn_to_ball (self, 0, FALSE);
}

static void
on_restarted (GbPlotPage *self)
{
  /* A ball that was spawned belongs to the run that is over. */
  self->is_chosen &= gb_plot_get_ball (self->plot).serial == 0;
  keep_a_ball (self);
}

/* The document's selection would not do, since a spawned ball is no gizmo. */
static void
on_board_pressed (GbPlotPage *self, int n_presses, double x, double y)
{
  const GbWorld *world = gb_game_get_world (self->game);
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (self->bench->play_view));
  GbPointer pointer = gb_pointer_in_view (&view, gb_vec (x, y), FALSE);
  double least_miss = 2 * pointer.reach;
  GbBallId nearest = GB_BALL_NONE;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    double miss = gb_vec_distance (ball.position, pointer.point) - ball.radius;

    if (ball.status != GB_BALL_GONE && miss < least_miss) {
      least_miss = miss;
      nearest = id;
    }
  }
  if (nearest != GB_BALL_NONE) {
    show_ball (self, nearest);
    self->is_chosen = TRUE;
  }
}

static void
on_board_paint (GbPlotPage *self, cairo_t *cr, const GbView *view, const GbTheme *theme,
                GbPlayView *play_view)
{
  GbBallReport ball;
  GbVec centre;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !is_ball_there (self))
    return;
  ball = gb_world_get_ball (gb_game_get_world (self->game), gb_plot_get_ball (self->plot).id);
  centre = gb_view_to_pixels (
    view, gb_vec_mix (ball.previous_position, ball.position, gb_play_view_get_share (play_view)));
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, ball.radius * view->scale + RING_GAP_PIXELS, 0, 2 * G_PI);
  cairo_set_line_width (cr, 2);
  gb_paint_set_colour (cr, theme->hues[GB_HUE_PURPLE], 1);
  cairo_stroke (cr);
}

static void
on_span_chosen (GbPlotPage *self)
{
  gb_plot_set_seconds (self->plot, span_seconds[gtk_drop_down_get_selected (self->span)]);
}

static void
gb_plot_page_finalize (GObject *object)
{
  g_object_unref (GB_PLOT_PAGE (object)->game);
  G_OBJECT_CLASS (gb_plot_page_parent_class)->finalize (object);
}

static void
gb_plot_page_class_init (GbPlotPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_plot_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/plot-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPlotPage, previous);
  gtk_widget_class_bind_template_child (widget_class, GbPlotPage, name);
  gtk_widget_class_bind_template_child (widget_class, GbPlotPage, span);
  gtk_widget_class_bind_template_child (widget_class, GbPlotPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, GbPlotPage, export);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
}

static void
gb_plot_page_init (GbPlotPage *self)
{
  g_autoptr (GtkStringList) spans = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gb_command_bind_button ("export-motion", self->export);
  for (gsize i = 0; i < G_N_ELEMENTS (span_seconds); i++)
    gtk_string_list_take (spans, g_strdup_printf (_ ("%u s"), span_seconds[i]));
  gb_control_set_name (self->span, _ ("Time Shown"), NULL);
  gtk_drop_down_set_model (self->span, G_LIST_MODEL (spans));
}

static void
connect_to (GbPlotPage *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
gb_plot_page_new (GbWorkbench *bench)
{
  GbPlotPage *self = g_object_new (GB_TYPE_PLOT_PAGE, NULL);
  GtkGesture *click = gtk_gesture_click_new ();
  GbBallId selected;

  self->bench = bench;
  self->game = g_object_ref (gb_playback_get_game (bench));
  self->plot = gb_plot_new (self->game);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->plot));
  gtk_widget_add_controller (gb_board_view_get_area (GB_BOARD_VIEW (bench->play_view)),
                             GTK_EVENT_CONTROLLER (click));

  connect_to (self, click, "pressed", G_CALLBACK (on_board_pressed));
  connect_to (self, bench->play_view, "paint", G_CALLBACK (on_board_paint));
  connect_to (self, self->game, "ticked", G_CALLBACK (keep_a_ball));
  connect_to (self, self->game, "jumped", G_CALLBACK (keep_a_ball));
  connect_to (self, self->game, "restarted", G_CALLBACK (on_restarted));
  connect_to (self, self->span, "notify::selected", G_CALLBACK (on_span_chosen));
  g_signal_connect_object (self, "map", G_CALLBACK (gb_board_view_redraw), bench->play_view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (gb_board_view_redraw), bench->play_view,
                           G_CONNECT_SWAPPED);
  gtk_drop_down_set_selected (self->span, DEFAULT_SPAN);

  selected =
    gb_world_find_ball (gb_game_get_world (self->game),
                        gb_id_set_get_single (gb_document_get_selection (bench->document)));
  turn_to_ball (self, selected != GB_BALL_NONE ? selected : 0, FALSE);
  return GTK_WIDGET (self);
}

GbBallHandle
gb_plot_page_get_ball (GbPlotPage *self)
{
  return gb_plot_get_ball (self->plot);
}
