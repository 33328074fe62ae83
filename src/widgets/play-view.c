#include "widgets/play-view.h"

#include "desktop/sound/sound.h"
#include "render/scene.h"
#include "widgets/key-hints.h"
#include "widgets/keyboard.h"
#include "widgets/mouse.h"
#include "widgets/score-bar.h"

#include <glib/gi18n.h>

struct _GbPlayView {
  GbBoardView parent;

  GtkWidget *controls;
  GtkButton *pause_button;
  AdwBin *hints;
  GbScoreBar *score_bar;

  GbBoard *board;
  GbPlaces *places;
  GbScene *scene;
  GbSound *sound;
  GbGame *game;
  double share;
  guint frame_callback;
  GtkEventController *keys; /* the window's, while we are mapped */
};

G_DEFINE_FINAL_TYPE (GbPlayView, gb_play_view, GB_TYPE_BOARD_VIEW)

static void
on_paint (GbPlayView *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  self->share = gb_game_get_paused (self->game) ? 1 : self->share;
  gb_scene_draw_run (self->scene, cr, view, theme, gb_game_get_world (self->game), self->share);
}

static const GbScoreboard *
get_scoreboard (GbPlayView *self)
{
  return gb_world_get_scoreboard (gb_game_get_world (self->game));
}

static void
refresh (GbPlayView *self)
{
  if (self->score_bar != NULL)
    gb_score_bar_update (self->score_bar, get_scoreboard (self));
  gb_board_view_redraw (GB_BOARD_VIEW (self));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GbPlayView *self = GB_PLAY_VIEW (widget);

  self->share = gb_game_catch_up (self->game);
  refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
on_ticked (GbPlayView *self)
{
  gb_scene_note_tick (self->scene, gb_game_get_world (self->game));
  gb_sound_play_cues (self->sound, gb_game_get_world (self->game));
  if (gb_game_get_paused (self->game))
    refresh (self);
}

static void
on_restarted (GbPlayView *self)
{
  gb_sound_stop (self->sound);
  refresh (self);
}

static void
on_paused_changed (GbPlayView *self)
{
  gboolean paused = gb_game_get_paused (self->game);

  if (self->frame_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
  self->frame_callback =
    paused ? 0 : gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);

  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button),
                               paused ? _ ("Resume (P)") : _ ("Pause (P)"));
  gb_sound_set_paused (self->sound, paused);
  refresh (self);
}

static gboolean
on_key_pressed (GbPlayView *self, guint keyval, guint keycode)
{
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (gb_game_send_key (self->game, gb_keyboard_get_key (keycode), GB_KEY_DOWN))
    return GDK_EVENT_STOP;
  if (is_enter && self->score_bar != NULL && get_scoreboard (self)->outcome != GB_OUTCOME_PLAYING)
    gb_game_restart (self->game);

  /* A player who tries these must not press whichever button has the focus. */
  return is_enter || keyval == GDK_KEY_space;
}

static void
on_key_released (GbPlayView *self, guint keyval, guint keycode)
{
  gb_game_send_key (self->game, gb_keyboard_get_key (keycode), GB_KEY_UP);
}

static void
release_keys (GbPlayView *self)
{
  gb_game_release_keys (self->game);
}

static void
gb_play_view_map (GtkWidget *widget)
{
  GbPlayView *self = GB_PLAY_VIEW (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  GTK_WIDGET_CLASS (gb_play_view_parent_class)->map (widget);

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (window), self->keys);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_keys), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (release_keys), self);
}

static void
gb_play_view_unmap (GtkWidget *widget)
{
  GbPlayView *self = GB_PLAY_VIEW (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  g_signal_handlers_disconnect_by_func (window, release_keys, self);
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->keys));

  GTK_WIDGET_CLASS (gb_play_view_parent_class)->unmap (widget);
}

static void
on_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbGame *game = GB_PLAY_VIEW (widget)->game;

  gb_game_set_paused (game, !gb_game_get_paused (game));
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_game_step (GB_PLAY_VIEW (widget)->game);
}

static void
on_restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_game_restart (GB_PLAY_VIEW (widget)->game);
}

static void
gb_play_view_finalize (GObject *object)
{
  GbPlayView *self = GB_PLAY_VIEW (object);

  g_object_unref (self->game);
  gb_sound_free (self->sound);
  gb_scene_free (self->scene);
  gb_places_free (self->places);
  gb_board_free (self->board);

  G_OBJECT_CLASS (gb_play_view_parent_class)->finalize (object);
}

static void
gb_play_view_class_init (GbPlayViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_play_view_finalize;
  widget_class->map = gb_play_view_map;
  widget_class->unmap = gb_play_view_unmap;

  gtk_widget_class_install_action (widget_class, "game.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "game.step", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "game.restart", NULL, on_restart);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPlayView, controls);
  gtk_widget_class_bind_template_child (widget_class, GbPlayView, pause_button);
  gtk_widget_class_bind_template_child (widget_class, GbPlayView, hints);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
}

static void
gb_play_view_init (GbPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gb_play_view_add_scoreboard (GbPlayView *self)
{
  self->score_bar = g_object_new (GB_TYPE_SCORE_BAR, NULL);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->score_bar));
  gb_board_view_add_overlay (GB_BOARD_VIEW (self), gb_score_bar_get_outcome_card (self->score_bar));
  refresh (self);
}

GbPlayView *
gb_play_view_new (const GbBoard *board)
{
  g_autoptr (GbGame) game = gb_game_new (board, g_get_monotonic_time);
  GbPlayView *self = gb_play_view_new_for_game (game);

  gb_board_view_set_footer (GB_BOARD_VIEW (self), self->controls);
  adw_bin_set_child (self->hints, gb_key_hints_new (board));
  gb_play_view_add_scoreboard (self);
  return self;
}

GbPlayView *
gb_play_view_new_for_game (GbGame *game)
{
  GbPlayView *self = g_object_new (GB_TYPE_PLAY_VIEW, NULL);
  const GbBoard *board = gb_world_get_board (gb_game_get_world (game));

  self->board = gb_board_copy (board);
  self->places = gb_places_new (self->board);
  self->scene = gb_scene_new (self->board, self->places);
  self->sound = gb_sound_new (board);
  self->game = g_object_ref (game);
  gb_board_view_set_board_box (GB_BOARD_VIEW (self),
                               gb_settings_get_box (gb_board_get_settings (board)));
  gb_mouse_attach (self);

  g_signal_connect_object (self->game, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "restarted", G_CALLBACK (on_restarted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::paused", G_CALLBACK (on_paused_changed), self,
                           G_CONNECT_SWAPPED);
  on_paused_changed (self);
  return self;
}

GbGame *
gb_play_view_get_game (GbPlayView *self)
{
  return self->game;
}

double
gb_play_view_get_share (GbPlayView *self)
{
  return self->share;
}
