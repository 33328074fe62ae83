#include "widgets/play-view.h"

#include "desktop/sound/sound.h"
#include "render/scene.h"
#include "widgets/keyboard.h"
#include "widgets/mouse.h"
#include "widgets/score-bar.h"

/* Any faster, and the hits are only noise. */
#define MAX_AUDIBLE_SPEED 2

struct _GbPlayView {
  GbBoardView parent;

  GbBoard *board;
  GbPlaces *places;
  GbScene *scene;
  GbSound *sound;
  GbGame *game;
  GbGameInput *input;
  GbScoreBar *score_bar; /* may be NULL */

  gboolean is_watched_only, is_hurried;
  double share;
  guint frame_callback;
  GtkEventController *keys; /* the window's, while we are mapped */
};

G_DEFINE_FINAL_TYPE (GbPlayView, gb_play_view, GB_TYPE_BOARD_VIEW)

static guint refreshed_signal;

static void
on_paint (GbPlayView *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  self->share = gb_game_get_paused (self->game) ? 1 : self->share;
  if (!gb_scene_draw_run (self->scene, cr, view,
                          self->is_hurried ? gb_theme_get_without_halos (theme) : theme,
                          gb_game_get_world (self->game), self->share)
      || self->is_hurried)
    gb_board_view_redraw_next_frame (GB_BOARD_VIEW (self));
  self->is_hurried = FALSE;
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
  g_signal_emit (self, refreshed_signal, 0);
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
  if (gb_game_get_speed (self->game) <= MAX_AUDIBLE_SPEED)
    gb_sound_note_tick (self->sound, gb_game_get_world (self->game));
  if (gb_game_get_paused (self->game))
    refresh (self);
}

static void
on_jumped (GbPlayView *self)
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
  gb_sound_set_paused (self->sound, paused);
  refresh (self);
}

/* Ctrl+R must restart even a board that uses R, unless Ctrl is itself one of the game's keys. */
static gboolean
is_shortcut (GbPlayView *self, GdkModifierType held)
{
  return (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0
         && !gb_game_input_holds_modifier (self->input);
}

static gboolean
on_key_pressed (GbPlayView *self, guint keyval, guint keycode, GdkModifierType held)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if ((focus != NULL && focus != gb_board_view_get_area (GB_BOARD_VIEW (self)))
      || is_shortcut (self, held))
    return GDK_EVENT_PROPAGATE;
  if (gb_game_input_send (self->input, gb_keyboard_get_key (keycode), GB_KEY_DOWN))
    return GDK_EVENT_STOP;
  if (is_enter && self->score_bar != NULL && get_scoreboard (self)->outcome != GB_OUTCOME_PLAYING) {
    gb_game_restart (self->game);
    return GDK_EVENT_STOP;
  }

  /* A player who tries an arrow must not send the focus away from the board. */
  return held == 0 && keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down && !self->is_watched_only;
}

static void
on_key_released (GbPlayView *self, guint keyval, guint keycode)
{
  gb_game_input_send (self->input, gb_keyboard_get_key (keycode), GB_KEY_UP);
}

static void
update_listening (GbPlayView *self)
{
  gb_game_input_set_listening (
    self->input, self->keys != NULL && !self->is_watched_only
                   && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))));
}

static void
gb_play_view_map (GtkWidget *widget)
{
  GbPlayView *self = GB_PLAY_VIEW (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  GTK_WIDGET_CLASS (gb_play_view_parent_class)->map (widget);

  /* On the window, so that the board's keys come before the window's shortcuts. */
  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (window), self->keys);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (update_listening), self);
  update_listening (self);
}

static void
gb_play_view_unmap (GtkWidget *widget)
{
  GbPlayView *self = GB_PLAY_VIEW (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  g_signal_handlers_disconnect_by_func (window, update_listening, self);
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->keys));
  update_listening (self);

  GTK_WIDGET_CLASS (gb_play_view_parent_class)->unmap (widget);
}

static void
on_focus_left (GbPlayView *self)
{
  gb_game_input_release_all (self->input);
}

static void
on_play_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_game_restart (GB_PLAY_VIEW (widget)->game);
}

static void
gb_play_view_finalize (GObject *object)
{
  GbPlayView *self = GB_PLAY_VIEW (object);

  g_object_unref (self->input);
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

  refreshed_signal = g_signal_new ("refreshed", GB_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "game.play-again", NULL, on_play_again);
}

static void
gb_play_view_init (GbPlayView *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (self, "paint", G_CALLBACK (on_paint), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (gb_board_view_get_area (GB_BOARD_VIEW (self)), focus);
}

GbPlayView *
gb_play_view_new_for_game (GbGame *game, GbPlaces *places)
{
  GbPlayView *self = g_object_new (GB_TYPE_PLAY_VIEW, NULL);

  self->board = gb_board_copy (gb_world_get_board (gb_game_get_world (game)));
  self->places = places;
  self->scene = gb_scene_new (self->board, self->places);
  self->sound = gb_sound_new (self->board);
  self->game = g_object_ref (game);
  self->input = gb_game_input_new (game);
  gb_board_view_set_board_box (GB_BOARD_VIEW (self),
                               gb_settings_get_box (gb_board_get_settings (self->board)));
  gb_mouse_attach (self);

  g_signal_connect_object (game, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_jumped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (on_paused_changed), self,
                           G_CONNECT_SWAPPED);
  on_paused_changed (self);
  return self;
}

void
gb_play_view_add_scoreboard (GbPlayView *self)
{
  self->score_bar = g_object_new (GB_TYPE_SCORE_BAR, NULL);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->score_bar));
  gb_board_view_add_overlay (GB_BOARD_VIEW (self), gb_score_bar_get_outcome_card (self->score_bar));
  refresh (self);
}

void
gb_play_view_hurry (GbPlayView *self)
{
  self->is_hurried = TRUE;
}

void
gb_play_view_set_watched_only (GbPlayView *self, gboolean watched_only)
{
  self->is_watched_only = watched_only;
  update_listening (self);
}

GbGame *
gb_play_view_get_game (GbPlayView *self)
{
  return self->game;
}

GbGameInput *
gb_play_view_get_input (GbPlayView *self)
{
  return self->input;
}

double
gb_play_view_get_share (GbPlayView *self)
{
  return self->share;
}
