#include "screens/backglass.h"

#include "library/scores.h"
#include "library/shelf.h"
#include "widgets/key-hints.h"
#include "widgets/score-bar.h"

#include <glib/gi18n.h>

/* Any more are shown as a number. */
#define MAX_BALL_MARKS 6

/* A step finer than a pixel would only lay the panel out more often. */
#define PROGRESS_STEPS 200

struct _GbBackglass {
  GtkBox parent;

  GtkLabel *title, *description, *score, *best, *balls, *level, *multiplier, *speed;
  GtkWidget *scoring, *tilt, *replaying;
  GtkProgressBar *progress;
  AdwBin *hints;

  gint64 best_points;
  guint64 replay_ticks;
};

G_DEFINE_FINAL_TYPE (GbBackglass, gb_backglass, GTK_TYPE_BOX)

static void
show_balls (GbBackglass *self, int balls_left)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  if (balls_left > MAX_BALL_MARKS)
    g_string_printf (marks, "● × %d", balls_left);
  else
    for (int i = 0; i < balls_left; i++)
      g_string_append (marks, "●");
  if (!g_str_equal (marks->str, gtk_label_get_text (self->balls))) {
    g_autofree char *words =
      g_strdup_printf (ngettext ("%d ball left", "%d balls left", (gulong) balls_left), balls_left);

    gtk_label_set_text (self->balls, marks->str);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->balls), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    words, -1);
  }
}

static void
show_progress (GbBackglass *self, GbGame *game)
{
  guint64 ticks = gb_world_get_ticks (gb_game_get_world (game));
  double share =
    floor ((double) ticks * PROGRESS_STEPS / MAX (self->replay_ticks, 1)) / PROGRESS_STEPS;

  if (share != gtk_progress_bar_get_fraction (self->progress))
    gtk_progress_bar_set_fraction (self->progress, share);
  gb_label_update (self->speed, TRUE, _ ("Replay at %g×"), gb_game_get_speed (game));
}

static void
on_refreshed (GbBackglass *self, GbPlayView *view)
{
  GbGame *game = gb_play_view_get_game (view);
  const GbScoreboard *scoreboard = gb_world_get_scoreboard (gb_game_get_world (game));
  g_autofree char *score = gb_points_to_string (scoreboard->score);
  g_autofree char *best = gb_points_to_string (self->best_points);

  gtk_widget_set_visible (self->scoring, scoreboard->is_kept);
  gtk_widget_set_visible (GTK_WIDGET (self->description), !scoreboard->is_kept);
  gb_label_update (self->score, TRUE, "%s", score);
  if (scoreboard->score > self->best_points)
    gb_label_update (self->best, self->best_points > 0, "%s", _ ("New best!"));
  else
    /* Translators: the highest score on this board. */
    gb_label_update (self->best, self->best_points > 0, _ ("Best %s"), best);
  gb_label_update (self->multiplier, scoreboard->multiplier != 1, _ ("×%d"),
                   scoreboard->multiplier);
  gb_label_update (self->level, scoreboard->level > 1, _ ("Level %d"), scoreboard->level);
  gtk_widget_set_visible (self->tilt, scoreboard->tilted);
  show_balls (self, MAX (scoreboard->balls_left, 0));
  if (gtk_widget_get_visible (self->replaying))
    show_progress (self, game);
}

static void
gb_backglass_class_init (GbBackglassClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/backglass.ui");
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, title);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, description);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, scoring);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, score);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, best);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, balls);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, level);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, multiplier);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, tilt);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, replaying);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, speed);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, progress);
  gtk_widget_class_bind_template_child (widget_class, GbBackglass, hints);
}

static void
gb_backglass_init (GbBackglass *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_backglass_new (const GbOpened *opened, GbPlayView *view)
{
  GbBackglass *self = g_object_new (GB_TYPE_BACKGLASS, NULL);
  g_autofree char *name = gb_opened_dup_name (opened);
  const char *description = gb_board_get_settings (opened->loaded->board)->description;

  gtk_label_set_text (self->title, name);
  gtk_label_set_text (self->description, gb_shelf_translate (opened->path, description));
  self->best_points = gb_scores_get_best (opened->hash);
  gtk_widget_set_visible (self->replaying, opened->replay != NULL);
  if (opened->replay != NULL)
    self->replay_ticks = opened->replay->ticks;
  else
    adw_bin_set_child (self->hints, gb_key_hints_new_for_view (view));

  g_signal_connect_object (view, "refreshed", G_CALLBACK (on_refreshed), self, G_CONNECT_SWAPPED);
  on_refreshed (self, view);
  return GTK_WIDGET (self);
}
