#include "playback/transport.h"

#include "playback/playback.h"
#include "playback/scrub-bar.h"
#include "widgets/key-hints.h"

static GtkWidget *
add_button (GtkBox *box, const char *command, const char *icon)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gb_command_bind_button (command, button);
  gtk_box_append (box, button);
  return button;
}

static void
on_paused_changed (GbGame *game, GParamSpec *spec, GtkButton *button)
{
  gtk_button_set_icon_name (button, gb_game_get_paused (game) ? "media-playback-start-symbolic"
                                                              : "media-playback-pause-symbolic");
}

static GtkWidget *
new_footer (GbPlayView *view)
{
  GbGame *game = gb_play_view_get_game (view);
  const GbBoard *board = gb_world_get_board (gb_game_get_world (game));
  GtkBox *footer = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  GtkWidget *hints = gb_key_hints_new_for_view (view, GTK_ORIENTATION_HORIZONTAL), *pause;

  add_button (footer, "restart", "view-refresh-symbolic");
  add_button (footer, "step-back", "gb-step-back-symbolic");
  pause = add_button (footer, "pause", "media-playback-pause-symbolic");
  add_button (footer, "step", "gb-step-symbolic");
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (on_paused_changed), pause, 0);

  gtk_widget_set_hexpand (hints, TRUE);
  gtk_widget_set_tooltip_text (hints, gb_board_get_settings (board)->description);
  gtk_box_append (footer, hints);
  return GTK_WIDGET (footer);
}

void
gb_transport_attach (GbWorkbench *bench)
{
  GtkWidget *view = GTK_WIDGET (bench->play_view);

  gb_board_view_set_footer (GB_BOARD_VIEW (view), new_footer (bench->play_view));
  gtk_box_insert_child_after (GTK_BOX (view), gb_scrub_bar_new (gb_playback_get_game (bench)),
                              gtk_widget_get_prev_sibling (gtk_widget_get_last_child (view)));
}
