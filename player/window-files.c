/* Opening boards and replays, saving replays, and handing a board to the editor. */
#include "formats/save.h"
#include "library/shelf.h"
#include "screens/board.h"
#include "screens/notice.h"
#include "screens/playing.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/warnings.h"
#include "window-private.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 200

static void
show_error (GbPlayerWindow *self, const char *heading, const GError *error)
{
  gb_screen_stack_push (self->stack, gb_notice_screen_new (heading, error->message));
}

void
gb_player_window_stop_opening (GbPlayerWindow *self)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->progress, gb_progress_free);
}

/* A replay that was chosen from a table of scores leads back to that table. */
static void
play (GbPlayerWindow *self, GbOpened *opened)
{
  GbScreen *top = gb_screen_stack_get_top (self->stack);
  gboolean keeps_top = opened->replay != NULL && GB_IS_BOARD_SCREEN (top);

  gb_screen_stack_replace_above (self->stack, keeps_top ? top : self->library,
                                 gb_playing_screen_new (opened, top == self->curtain));
  gb_warnings_offer (self->toasts, opened->path, opened->loaded->warnings);
  gb_shelf_add (opened->path);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GbPlayerWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GbOpened) opened = gb_opening_finish (result, &error);

  if (self->opening != G_TASK (result))
    return;
  gb_player_window_stop_opening (self);
  if (opened != NULL) {
    play (self, g_steal_pointer (&opened));
    return;
  }
  if (self->curtain != NULL)
    gb_screen_close (self->curtain);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_error (self,
                gb_path_is_replay (gb_opening_get_path (G_TASK (result)))
                  ? _ ("Could Not Play the Replay")
                  : _ ("Could Not Open the Board"),
                error);
}

static gboolean
report_progress (gpointer data)
{
  GbPlayerWindow *self = data;

  gb_progress_report (self->progress, gb_opening_get_progress (self->opening));
  return G_SOURCE_CONTINUE;
}

static void
open_among (GbPlayerWindow *self, const char *path, const char *const *boards)
{
  gb_player_window_stop_opening (self);
  self->progress = gb_progress_new (self->toasts, path);
  self->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  self->opening = gb_opening_start (path, boards, gb_progress_get_cancellable (self->progress),
                                    on_opened, g_object_ref (self));
}

void
gb_player_window_open (GbPlayerWindow *self, const char *path)
{
  g_auto (GStrv) boards = gb_shelf_list ();

  open_among (self, path, (const char *const *) boards);
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *path)
{
  gb_player_window_open (GB_PLAYER_WINDOW (widget), g_variant_get_bytestring (path));
}

static void
on_watch (GtkWidget *widget, const char *action, GVariant *paths)
{
  const char *replay = NULL, *boards[2] = { NULL };

  g_variant_get (paths, "(^&ay^&ay)", &replay, &boards[0]);
  open_among (GB_PLAYER_WINDOW (widget), replay, boards);
}

static void
on_chosen (GtkWindow *window, const char *path)
{
  gb_player_window_open (GB_PLAYER_WINDOW (window), path);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_player_window_pause (GB_PLAYER_WINDOW (widget));
  gb_dialog_choose_file (GTK_WINDOW (widget), _ ("Open a Board or a Replay"), on_chosen);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *path)
{
  g_autoptr (GError) error = NULL;

  if (!gb_shelf_edit (g_variant_get_bytestring (path), &error))
    show_error (GB_PLAYER_WINDOW (widget), _ ("Could Not Start the Editor"), error);
}

static GbPlayingScreen *
find_playing (GbPlayerWindow *self)
{
  return GB_PLAYING_SCREEN (gb_screen_stack_find (self->stack, GB_TYPE_PLAYING_SCREEN));
}

static void
save_replay (GtkWindow *window, const char *path)
{
  GbPlayerWindow *self = GB_PLAYER_WINDOW (window);
  g_autoptr (GbReplay) replay = gb_playing_screen_dup_replay (find_playing (self));
  g_autoptr (GBytes) bytes = gb_replay_to_bytes (replay);
  g_autoptr (GError) error = NULL;

  if (gb_save_bytes_to_file (bytes, path, &error))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Replay saved")));
  else
    show_error (self, _ ("Could Not Save the Replay"), error);
}

static void
on_save_replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const GbFileType replays = { N_ ("Replays"), &GB_REPLAY_EXTENSION[1] };
  const char *path = gb_playing_screen_get_opened (find_playing (GB_PLAYER_WINDOW (widget)))->path;
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *at_home = g_build_filename (g_get_home_dir (), file_name, NULL);

  gb_dialog_choose_destination (GTK_WINDOW (widget), _ ("Save Replay"), &replays,
                                gb_shelf_is_shipped (path) ? at_home : path, save_replay);
}

void
gb_player_window_install_file_actions (GtkWidgetClass *class)
{
  gtk_widget_class_install_action (class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (class, "win.play", "ay", on_play);
  gtk_widget_class_install_action (class, "win.watch", "(ayay)", on_watch);
  gtk_widget_class_install_action (class, "win.edit", "ay", on_edit);
  gtk_widget_class_install_action (class, "win.save-replay", NULL, on_save_replay);
}
