#include "screens/game-over.h"

#include "desktop/settings.h"
#include "library/scores.h"
#include "screens/initials.h"
#include "screens/notice.h"
#include "screens/stack.h"
#include "widgets/score-bar.h"

#include <glib/gi18n.h>

/* A player who is still flipping must not answer by accident. */
#define WAIT_MILLISECONDS 900

struct _GbGameOverScreen {
  GbScreen parent;

  GtkWidget *panel, *naming, *choices;
  GtkLabel *heading, *score, *place;
  GbInitials *initials;

  GbPlayingScreen *playing; /* is beneath us, and so outlives us */
  gint64 points;
  GbReplay *replay; /* of a high score that has yet to be kept */
  guint timer;
};

G_DEFINE_FINAL_TYPE (GbGameOverScreen, gb_game_over_screen, GB_TYPE_SCREEN)

static gboolean
keep_score (GbGameOverScreen *self, GbScoreReceipt *receipt, GError **error)
{
  g_autofree char *initials = gb_initials_dup_text (self->initials);

  if (self->replay == NULL)
    return TRUE;
  gb_app_settings_remember ("initials", g_variant_new_string (initials));
  if (!gb_scores_add (self->replay, initials, self->points, receipt, error))
    return FALSE;
  g_clear_pointer (&self->replay, gb_replay_free);
  return TRUE;
}

static void
show_scores (GbGameOverScreen *self)
{
  GbScreenStack *stack = GB_SCREEN_STACK (gtk_widget_get_parent (GTK_WIDGET (self)));
  GbScoreReceipt receipt = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean is_kept = keep_score (self, &receipt, &error);
  g_autofree char *set_aside = receipt.set_aside;

  gtk_widget_activate_action (GTK_WIDGET (self), "win.scores", "(^ayu)",
                              gb_playing_screen_get_opened (self->playing)->path, receipt.place);
  if (!is_kept) {
    gb_screen_stack_push (stack,
                          gb_notice_screen_new (_ ("Could Not Keep the Score"), error->message));
  } else if (set_aside != NULL) {
    g_autofree char *text =
      g_strdup_printf (_ ("A new table has been started. The old file is kept as %s."), set_aside);

    gb_screen_stack_push (stack, gb_notice_screen_new (_ ("The Score File Was Damaged"), text));
  }
}

static void
on_play_again (GbGameOverScreen *self)
{
  gb_playing_screen_restart (self->playing);
}

static void
on_leave (GbGameOverScreen *self)
{
  gb_screen_close (GB_SCREEN (self->playing));
}

static void
gb_game_over_screen_back (GbScreen *screen)
{
  GbGameOverScreen *self = GB_GAME_OVER_SCREEN (screen);

  if (self->timer != 0)
    return;
  if (self->replay != NULL)
    show_scores (self);
  else
    on_leave (self);
}

static gboolean
gb_game_over_screen_press (GbScreen *screen, GbButton button)
{
  GbGameOverScreen *self = GB_GAME_OVER_SCREEN (screen);
  gboolean is_naming = gtk_widget_get_focus_child (GTK_WIDGET (self->initials)) != NULL;

  if (self->timer != 0 || gb_initials_press (self->initials, button))
    return TRUE;
  if (is_naming && (gb_key_without_side (button) == GB_KEY_ENTER || button == GB_PAD_START))
    show_scores (self);
  else if (is_naming && button == GB_PAD_A)
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  else
    return FALSE;
  return TRUE;
}

static void
reveal (gpointer data)
{
  GbGameOverScreen *self = data;

  self->timer = 0;
  gtk_widget_set_visible (self->panel, TRUE);
  gtk_widget_set_opacity (GTK_WIDGET (self), 1);
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The window is closing, or another board has been opened. */
static void
gb_game_over_screen_unroot (GtkWidget *widget)
{
  GbGameOverScreen *self = GB_GAME_OVER_SCREEN (widget);
  GbScoreReceipt receipt = { 0 };
  g_autoptr (GError) error = NULL;

  if (!keep_score (self, &receipt, &error))
    g_printerr ("%s\n", error->message);
  g_free (receipt.set_aside);
  g_clear_pointer (&self->replay, gb_replay_free);
  g_clear_handle_id (&self->timer, g_source_remove);
  GTK_WIDGET_CLASS (gb_game_over_screen_parent_class)->unroot (widget);
}

static void
gb_game_over_screen_class_init (GbGameOverScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unroot = gb_game_over_screen_unroot;
  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;
  GB_SCREEN_CLASS (class)->back = gb_game_over_screen_back;
  GB_SCREEN_CLASS (class)->press = gb_game_over_screen_press;

  g_type_ensure (GB_TYPE_INITIALS);
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/game-over-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, panel);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, naming);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, choices);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, score);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, place);
  gtk_widget_class_bind_template_child (widget_class, GbGameOverScreen, initials);
  gtk_widget_class_bind_template_callback (widget_class, show_scores);
  gtk_widget_class_bind_template_callback (widget_class, on_play_again);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
gb_game_over_screen_init (GbGameOverScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbScreen *
gb_game_over_screen_new (GbPlayingScreen *playing, const GbScoreboard *scoreboard)
{
  GbGameOverScreen *self = g_object_new (GB_TYPE_GAME_OVER_SCREEN, NULL);
  guint place =
    gb_scores_find_place (gb_playing_screen_get_opened (playing)->hash, scoreboard->score);
  g_autofree char *initials = g_settings_get_string (gb_app_settings_get (), "initials");
  g_autofree char *points = gb_points_to_string (scoreboard->score);
  g_autofree char *praise = place == 1 ? g_strdup (_ ("The best score yet!"))
                                       /* Translators: a place in the table of high scores. */
                                       : g_strdup_printf (_ ("High score number %u!"), place);

  self->playing = playing;
  self->points = scoreboard->score;
  self->replay = place > 0 ? gb_playing_screen_dup_replay (playing) : NULL;
  self->timer = g_timeout_add_once (WAIT_MILLISECONDS, reveal, self);

  gtk_label_set_text (self->heading,
                      scoreboard->outcome == GB_OUTCOME_WON ? _ ("You Win") : _ ("Game Over"));
  gtk_label_set_text (self->score, points);
  gtk_label_set_text (self->place, praise);
  gb_initials_set_text (self->initials, initials);
  gtk_widget_set_visible (self->naming, place > 0);
  gtk_widget_set_visible (self->choices, place == 0);
  return GB_SCREEN (self);
}
