#include "playback/transport.h"

#include "playback/playback.h"
#include "playback/scrub-bar.h"
#include "playback/speeds.h"
#include "widgets/key-hints.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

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

/* The board hears keys only while it has the focus, which a menu takes from it. */
static gboolean
hand_back_focus (gpointer menu)
{
  GbWorkbench *bench = gb_workbench_find (menu);

  if (bench != NULL && bench->play_view != NULL)
    gb_workbench_focus_board (bench);
  return G_SOURCE_REMOVE;
}

/* The newest GTK has yet to give the focus to the menu's button. */
static void
on_menu_closing (GtkWidget *menu)
{
  g_idle_add_full (G_PRIORITY_HIGH, hand_back_focus, g_object_ref (menu), g_object_unref);
}

static void
on_speed_chosen (GtkDropDown *menu, GParamSpec *spec, GbGame *game)
{
  if (gtk_drop_down_get_selected (menu) == gb_speeds_find (game))
    return;
  gb_game_set_speed (game, gb_speeds[gtk_drop_down_get_selected (menu)]);
  on_menu_closing (GTK_WIDGET (menu));
}

static void
on_speed_changed (GbGame *game, GParamSpec *spec, GtkDropDown *menu)
{
  gtk_drop_down_set_selected (menu, gb_speeds_find (game));
}

static GtkWidget *
name_control (GtkWidget *control, const char *name)
{
  gtk_widget_set_tooltip_text (control, name);
  gb_control_set_name (control, name, NULL);
  return control;
}

static GtkWidget *
new_speed_menu (GbGame *game)
{
  GtkStringList *speeds = gtk_string_list_new (NULL);
  GtkWidget *menu;

  for (gsize i = 0; i < G_N_ELEMENTS (gb_speeds); i++)
    gtk_string_list_take (speeds, g_strdup_printf ("%g×", gb_speeds[i]));
  menu = gtk_drop_down_new (G_LIST_MODEL (speeds), NULL);
  gtk_widget_add_css_class (menu, "speed");
  on_speed_changed (game, NULL, GTK_DROP_DOWN (menu));
  g_signal_connect_object (game, "notify::speed", G_CALLBACK (on_speed_changed), menu, 0);
  g_signal_connect_object (menu, "notify::selected", G_CALLBACK (on_speed_chosen), game, 0);
  return name_control (menu, C_ ("playback", "Speed"));
}

static GtkWidget *
new_keys_button (GbPlayView *view)
{
  GtkWidget *popover =
    g_object_new (GTK_TYPE_POPOVER, "child", gb_key_hints_new_for_view (view), NULL);

  g_signal_connect (popover, "closed", G_CALLBACK (on_menu_closing), NULL);
  return name_control (g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "input-keyboard-symbolic",
                                     "name", "board-keys", "popover", popover, "direction",
                                     GTK_ARROW_UP, "has-frame", FALSE, "hexpand", TRUE, "halign",
                                     GTK_ALIGN_END, NULL),
                       _ ("The Board’s Keys"));
}

static GtkWidget *
new_footer (GbPlayView *view)
{
  GbGame *game = gb_play_view_get_game (view);
  GtkBox *footer = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  GtkWidget *pause;

  /* The steps point the way that the timeline runs. */
  gtk_widget_set_direction (GTK_WIDGET (footer), GTK_TEXT_DIR_LTR);
  add_button (footer, "restart", "view-refresh-symbolic");
  add_button (footer, "step-back", "gb-step-back-symbolic");
  pause = add_button (footer, "pause", "media-playback-pause-symbolic");
  add_button (footer, "step", "gb-step-symbolic");
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (on_paused_changed), pause, 0);
  gtk_box_append (footer, new_speed_menu (game));
  gtk_box_append (footer, new_keys_button (view));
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
