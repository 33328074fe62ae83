#include "playback/scrub-bar.h"

#include "model/limits.h"
#include "playback/wording.h"
#include "render/paint.h"
#include "widgets/appearance.h"

/* The marks of events and inputs are gathered into columns of so many pixels. */
#define COLUMN_PIXELS 2

struct _GbScrubBar {
  GtkBox parent;

  GtkWidget *marks;
  GtkRange *scale;
  GtkInscription *time;
  GtkSpinner *spinner;

  GbGame *game;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (GbScrubBar, gb_scrub_bar, GTK_TYPE_BOX)

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GbScrubBar *self = GB_SCRUB_BAR (widget);
  const GbTimeline *timeline = gb_game_get_timeline (self->game);
  g_autofree char *time = gb_wording_format_moment (gb_timeline_get_goal (timeline));

  gtk_adjustment_configure (gtk_range_get_adjustment (self->scale),
                            (double) gb_timeline_get_goal (timeline), 0,
                            (double) MAX (gb_timeline_get_end (timeline), 1),
                            GB_TICKS_PER_SECOND / 10.0, GB_TICKS_PER_SECOND, 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  time, -1);
  gtk_inscription_set_text (self->time, time);
  gtk_spinner_set_spinning (self->spinner, gb_game_is_seeking (self->game));
  gtk_widget_queue_draw (self->marks);
  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_update (GbScrubBar *self)
{
  if (self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static gboolean
on_scrubbed (GbScrubBar *self, GtkScrollType how, double ticks)
{
  gb_game_set_paused (self->game, TRUE);
  gb_game_seek (self->game, (guint64) round (MAX (ticks, 0)));
  queue_update (self);
  return GDK_EVENT_STOP;
}

/* Events stand taller where there are more of them, and the player's inputs are dots above. */
static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GbTimeline *timeline = gb_game_get_timeline (GB_SCRUB_BAR (data)->game);
  const GbInputs *inputs = gb_timeline_get_inputs (timeline);
  const GbEventLog *log = gb_timeline_get_log (timeline);
  const GbTheme *theme = gb_appearance_get_theme ();
  guint n_columns = (guint) MAX (width / COLUMN_PIXELS, 1), events_before = 0, inputs_before = 0;

  for (guint column = 0; column < n_columns; column++) {
    guint64 until = gb_timeline_get_end (timeline) * (column + 1) / n_columns;
    guint n_events = gb_event_log_count_until (log, until) - events_before;
    guint n_inputs = gb_inputs_count_before (inputs, until) - inputs_before;

    if (n_events > 0) {
      gb_paint_set_colour (cr, theme->hues[GB_HUE_BLUE], 0.8);
      cairo_rectangle (cr, column * COLUMN_PIXELS, height, COLUMN_PIXELS,
                       -MIN (2 + (int) g_bit_storage (n_events), height - 3));
      cairo_fill (cr);
    }
    if (n_inputs > 0) {
      gb_paint_set_colour (cr, theme->hues[GB_HUE_ORANGE], 1);
      cairo_rectangle (cr, column * COLUMN_PIXELS, 0, COLUMN_PIXELS, 2);
      cairo_fill (cr);
    }
    events_before += n_events;
    inputs_before += n_inputs;
  }
}

static void
gb_scrub_bar_finalize (GObject *object)
{
  g_object_unref (GB_SCRUB_BAR (object)->game);
  G_OBJECT_CLASS (gb_scrub_bar_parent_class)->finalize (object);
}

static void
gb_scrub_bar_class_init (GbScrubBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_scrub_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/scrub-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GbScrubBar, marks);
  gtk_widget_class_bind_template_child (widget_class, GbScrubBar, scale);
  gtk_widget_class_bind_template_child (widget_class, GbScrubBar, time);
  gtk_widget_class_bind_template_child (widget_class, GbScrubBar, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
gb_scrub_bar_init (GbScrubBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Time runs to the right in every language, as in the marks and the plot. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->marks), draw_marks, self, NULL);
  gb_appearance_follow (self->marks);
}

GtkWidget *
gb_scrub_bar_new (GbGame *game)
{
  static const char *const changes[] = { "ticked", "jumped", "branched", "notify::seeking" };
  GbScrubBar *self = g_object_new (GB_TYPE_SCRUB_BAR, NULL);

  self->game = g_object_ref (game);
  queue_update (self);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (game, changes[i], G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
