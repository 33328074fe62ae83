#include "window.h"

#include "shelf.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/play-view.h"

struct _GbPlayerWindow {
  AdwApplicationWindow parent;

  GtkWidget *back_button;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkFlowBox *shelf;
  AdwBin *stage;
};

G_DEFINE_FINAL_TYPE (GbPlayerWindow, gb_player_window, ADW_TYPE_APPLICATION_WINDOW)

/* With no view, the choice of boards is shown. */
static void
show (GbPlayerWindow *self, GtkWidget *play_view, const char *title)
{
  adw_bin_set_child (self->stage, play_view);
  gtk_stack_set_visible_child_name (self->pages, play_view != NULL ? "game" : "boards");
  gtk_widget_set_visible (self->back_button, play_view != NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
play (GbPlayerWindow *self, const GbLoaded *loaded, const char *path)
{
  g_autofree char *file_name = g_filename_display_basename (path);
  g_autoptr (GbGame) game = NULL;
  const char *name;
  GtkWidget *play_view;

  if (loaded == NULL)
    return;
  name = gb_board_get_settings (loaded->board)->name;
  game = gb_game_new (loaded->board, g_get_monotonic_time);
  play_view = GTK_WIDGET (gb_play_view_new_for_game (game));
  gb_play_view_add_scoreboard (GB_PLAY_VIEW (play_view));
  show (self, play_view, name[0] != '\0' ? name : file_name);
  gtk_widget_grab_focus (play_view);
}

void
gb_player_window_open (GbPlayerWindow *self, const char *path)
{
  g_autoptr (GbLoaded) loaded = gb_dialog_load (self->toasts, path);

  play (self, loaded, path);
}

static void
on_play_shipped (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *file_name = g_variant_get_string (parameter, NULL);
  g_autoptr (GbLoaded) loaded = gb_shelf_load (file_name);

  play (GB_PLAYER_WINDOW (widget), loaded, file_name);
}

static void
on_chosen (GtkWindow *window, const char *path)
{
  gb_player_window_open (GB_PLAYER_WINDOW (window), path);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *play_view = adw_bin_get_child (GB_PLAYER_WINDOW (widget)->stage);

  if (play_view != NULL)
    gb_game_set_paused (gb_play_view_get_game (GB_PLAY_VIEW (play_view)), TRUE);
  gb_dialog_choose_to_open (GTK_WINDOW (widget), on_chosen);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show (GB_PLAYER_WINDOW (widget), NULL, g_get_application_name ());
}

static void
on_fullscreen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
gb_player_window_class_init (GbPlayerWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, on_fullscreen);
  gtk_widget_class_install_action (widget_class, "win.play-shipped", "s", on_play_shipped);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/player-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, shelf);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, stage);
}

static void
gb_player_window_init (GbPlayerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gb_shelf_fill (self->shelf);
}

GbPlayerWindow *
gb_player_window_new (GtkApplication *application)
{
  return g_object_new (GB_TYPE_PLAYER_WINDOW, "application", application, NULL);
}
