#include "widgets/score-bar.h"

#include <glib/gi18n.h>

struct _GbScoreBar {
  GtkBox parent;

  GtkLabel *score, *balls, *level, *multiplier;
  GtkWidget *tilt;
  GtkWidget *outcome_card;
  GtkLabel *outcome, *final_score;
};

G_DEFINE_FINAL_TYPE (GbScoreBar, gb_score_bar, GTK_TYPE_BOX)

static void
gb_score_bar_class_init (GbScoreBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/score-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, score);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, balls);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, level);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, multiplier);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, tilt);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, outcome_card);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, outcome);
  gtk_widget_class_bind_template_child (widget_class, GbScoreBar, final_score);
}

static void
gb_score_bar_init (GbScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_score_bar_get_outcome_card (GbScoreBar *self)
{
  return self->outcome_card;
}

void
gb_label_update (GtkLabel *label, gboolean visible, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), visible);
}

char *
gb_points_to_string (gint64 points)
{
  return g_strdup_printf ("%'" G_GINT64_FORMAT, points);
}

void
gb_score_bar_update (GbScoreBar *self, const GbScoreboard *scoreboard)
{
  g_autofree char *score = gb_points_to_string (scoreboard->score);

  /* It stays through a restart, so that the board does not jump. */
  if (scoreboard->is_kept)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gb_label_update (self->score, TRUE, "%s", score);
  gb_label_update (self->multiplier, scoreboard->multiplier != 1, _ ("×%d"),
                   scoreboard->multiplier);
  gb_label_update (self->level, scoreboard->level > 1, _ ("Level %d"), scoreboard->level);
  gb_label_update (self->balls, scoreboard->balls_left > 0,
                   ngettext ("%d ball", "%d balls", (gulong) scoreboard->balls_left),
                   scoreboard->balls_left);
  gtk_widget_set_visible (self->tilt, scoreboard->tilted);

  gb_label_update (self->outcome, TRUE, "%s",
                   scoreboard->outcome == GB_OUTCOME_WON ? _ ("You Win") : _ ("Game Over"));
  gb_label_update (self->final_score, scoreboard->score != 0, _ ("Score: %s"), score);
  gtk_widget_set_visible (self->outcome_card, scoreboard->outcome != GB_OUTCOME_PLAYING);
}
