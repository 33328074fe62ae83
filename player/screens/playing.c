#include "screens/playing.h"

#include "model/limits.h"
#include "screens/backglass.h"
#include "screens/game-over.h"
#include "screens/pause.h"
#include "screens/stack.h"
#include "widgets/follow.h"

/* The board runs on for this long after the game, so that its last lights and sounds play out. */
#define AFTERMATH_TICKS (3 * GB_TICKS_PER_SECOND)

#define MIN_REPLAY_SPEED 0.25
#define MAX_REPLAY_SPEED 8.0

struct _GbPlayingScreen {
  GbScreen parent;

  GbOpened *opened;
  GbGame *game;
  GbPlayView *view;
  gboolean has_been_seen, is_over;
  guint64 end_ticks;
};

G_DEFINE_FINAL_TYPE (GbPlayingScreen, gb_playing_screen, GB_TYPE_SCREEN)

static guint64
get_ticks (GbPlayingScreen *self)
{
  return gb_world_get_ticks (gb_game_get_world (self->game));
}

static void
gb_playing_screen_back (GbScreen *screen)
{
  if (gb_screen_is_on_top (screen))
    gb_screen_push (screen, gb_pause_screen_new (GB_PLAYING_SCREEN (screen)));
}

static void
on_ticked (GbPlayingScreen *self)
{
  const GbScoreboard *scoreboard = gb_world_get_scoreboard (gb_game_get_world (self->game));

  if (self->opened->replay != NULL)
    return;
  if (self->is_over && get_ticks (self) >= self->end_ticks + AFTERMATH_TICKS) {
    gb_game_set_paused (self->game, TRUE);
  } else if (!self->is_over && scoreboard->outcome != GB_OUTCOME_PLAYING) {
    self->is_over = TRUE;
    self->end_ticks = get_ticks (self);
    gb_screen_push (GB_SCREEN (self), gb_game_over_screen_new (self, scoreboard));
  }
}

/* A replay pauses itself at its end. */
static void
on_paused_changed (GbPlayingScreen *self)
{
  if (self->opened->replay != NULL && gb_game_get_paused (self->game)
      && get_ticks (self) >= self->opened->replay->ticks) {
    self->is_over = TRUE;
    gb_playing_screen_back (GB_SCREEN (self));
  }
}

static void
gb_playing_screen_set_on_top (GbScreen *screen, gboolean on_top)
{
  GbPlayingScreen *self = GB_PLAYING_SCREEN (screen);

  if (!self->is_over)
    gb_game_set_paused (self->game, !on_top || !self->has_been_seen);
  gb_play_view_set_watched_only (self->view, !on_top || self->opened->replay != NULL);
}

static gboolean
start_running (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GB_PLAYING_SCREEN (widget)->has_been_seen = TRUE;
  gb_playing_screen_set_on_top (GB_SCREEN (widget), gb_screen_is_on_top (GB_SCREEN (widget)));
  return G_SOURCE_REMOVE;
}

/* No time passes unseen, and the first frame need not compete with the opening of the sound. */
static void
on_first_paint (GbPlayingScreen *self)
{
  g_signal_handlers_disconnect_by_func (self->view, on_first_paint, self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), start_running, NULL, NULL);
}

static void
begin (GbPlayingScreen *self)
{
  const GbReplay *replay = self->opened->replay;

  self->is_over = FALSE;
  if (replay != NULL)
    gb_game_replay (self->game, replay->inputs, replay->ticks, GB_REPLAY_WATCH);
  else if (get_ticks (self) > 0)
    gb_game_restart (self->game);
}

void
gb_playing_screen_restart (GbPlayingScreen *self)
{
  begin (self);
  gb_screen_stack_pop_to (GB_SCREEN_STACK (gtk_widget_get_parent (GTK_WIDGET (self))),
                          GB_SCREEN (self));
}

static gboolean
gb_playing_screen_press (GbScreen *screen, GbButton button)
{
  GbPlayingScreen *self = GB_PLAYING_SCREEN (screen);
  gboolean is_replay = self->opened->replay != NULL;
  double speed = gb_game_get_speed (self->game);

  if (button == GB_PAD_START || (is_replay && button == GB_PAD_B))
    gb_screen_go_back (screen);
  else if (is_replay && gb_button_to_key (button) == GB_KEY_ARROW_LEFT)
    gb_game_set_speed (self->game, MAX (speed / 2, MIN_REPLAY_SPEED));
  else if (is_replay && gb_button_to_key (button) == GB_KEY_ARROW_RIGHT)
    gb_game_set_speed (self->game, MIN (speed * 2, MAX_REPLAY_SPEED));
  else
    return FALSE;
  return TRUE;
}

static void
on_restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_playing_screen_restart (GB_PLAYING_SCREEN (widget));
}

static gboolean
gb_playing_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GB_PLAYING_SCREEN (widget)->view));
}

const GbOpened *
gb_playing_screen_get_opened (GbPlayingScreen *self)
{
  return self->opened;
}

gboolean
gb_playing_screen_is_over (GbPlayingScreen *self)
{
  return self->is_over;
}

GbReplay *
gb_playing_screen_dup_replay (GbPlayingScreen *self)
{
  const GbOpened *opened = self->opened;

  return gb_replay_new_hashed (opened->loaded->board, opened->hash, gb_game_get_inputs (self->game),
                               opened->replay != NULL ? opened->replay->ticks : get_ticks (self));
}

static void
gb_playing_screen_finalize (GObject *object)
{
  GbPlayingScreen *self = GB_PLAYING_SCREEN (object);

  g_object_unref (self->game);
  gb_opened_free (self->opened);
  G_OBJECT_CLASS (gb_playing_screen_parent_class)->finalize (object);
}

static void
gb_playing_screen_class_init (GbPlayingScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GbScreenClass *screen_class = GB_SCREEN_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_playing_screen_finalize;
  widget_class->grab_focus = gb_playing_screen_grab_focus;
  screen_class->style = GB_SCREEN_GAME;
  screen_class->back = gb_playing_screen_back;
  screen_class->press = gb_playing_screen_press;
  screen_class->set_on_top = gb_playing_screen_set_on_top;

  gtk_widget_class_install_action (widget_class, "playing.restart", NULL, on_restart);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "playing.restart",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, 0, "screen.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Pause, 0, "screen.back", NULL);
}

static void
gb_playing_screen_init (GbPlayingScreen *self)
{
}

GbScreen *
gb_playing_screen_new (GbOpened *opened, gboolean is_first)
{
  GbPlayingScreen *self = g_object_new (GB_TYPE_PLAYING_SCREEN, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->opened = opened;
  self->game = gb_game_new_for_world (g_steal_pointer (&opened->world), g_get_monotonic_time);
  gb_game_set_paused (self->game, TRUE);
  begin (self);

  self->view = gb_play_view_new_for_game (self->game, g_steal_pointer (&opened->places));
  if (is_first)
    gb_play_view_hurry (self->view);
  gb_follow_attach (self->view);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (row), gb_backglass_new (opened, self->view));
  adw_bin_set_child (ADW_BIN (self), row);

  g_signal_connect_swapped (self->view, "paint", G_CALLBACK (on_first_paint), self);
  g_signal_connect_object (self->game, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::paused", G_CALLBACK (on_paused_changed), self,
                           G_CONNECT_SWAPPED);
  return GB_SCREEN (self);
}
