#include "desktop/settings.h"
#include "screens/board.h"
#include "screens/library.h"
#include "screens/navigation.h"
#include "screens/options.h"
#include "screens/playing.h"
#include "screens/title.h"
#include "widgets/options.h"
#include "window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GbPlayerWindow, gb_player_window, ADW_TYPE_APPLICATION_WINDOW)

/* Settings that are also actions. */
static const char *const switch_keys[] = { "fullscreen", "mute", NULL };

void
gb_player_window_pause (GbPlayerWindow *self)
{
  GbScreen *top = gb_screen_stack_get_top (self->stack);

  if (GB_IS_PLAYING_SCREEN (top))
    gb_screen_go_back (top);
}

static void
on_active_changed (GbPlayerWindow *self)
{
  if (!gtk_window_is_active (GTK_WINDOW (self)) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gb_player_window_pause (self);
}

/* The desktop has its own ways in and out of full screen. */
static void
on_fullscreen_changed (GtkWindow *window)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (window)))
    gb_app_settings_remember ("fullscreen",
                              g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static void
on_screen_changed (GbPlayerWindow *self)
{
  GbScreen *playing = gb_screen_stack_find (self->stack, GB_TYPE_PLAYING_SCREEN);
  g_autofree char *name =
    playing != NULL
      ? gb_opened_dup_name (gb_playing_screen_get_opened (GB_PLAYING_SCREEN (playing)))
      : g_strdup (_ ("Gizmoball"));

  gtk_window_set_title (GTK_WINDOW (self), name);
}

static void
on_options (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbPlayerWindow *self = GB_PLAYER_WINDOW (widget);

  gb_player_window_pause (self);
  if (gb_screen_stack_find (self->stack, GB_TYPE_OPTIONS_SCREEN) == NULL)
    gb_screen_stack_push (self->stack, gb_options_screen_new ());
}

static void
on_scores (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbPlayerWindow *self = GB_PLAYER_WINDOW (widget);
  g_autoptr (GbListing) listing = NULL;
  const char *path = NULL;
  guint place = 0;

  g_variant_get (parameter, "(^&ayu)", &path, &place);
  listing = gb_listing_new (path);
  gb_screen_stack_replace_above (self->stack, self->library, gb_board_screen_new (listing, place));
}

static void
on_dark_changed (GbPlayerWindow *self)
{
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    gtk_widget_add_css_class (GTK_WIDGET (self), "night");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "night");
}

static void
on_mute_changed (GbPlayerWindow *self)
{
  gtk_button_set_icon_name (self->mute_button,
                            g_settings_get_boolean (gb_app_settings_get (), "mute")
                              ? "audio-volume-muted-symbolic"
                              : "audio-volume-high-symbolic");
}

static void
gb_player_window_unrealize (GtkWidget *widget)
{
  gb_player_window_stop_opening (GB_PLAYER_WINDOW (widget));
  GTK_WIDGET_CLASS (gb_player_window_parent_class)->unrealize (widget);
}

/* GTK 4.8 may let the actions outlive the window, and would still tell it when a setting changes.
 */
static void
gb_player_window_dispose (GObject *object)
{
  for (const char *const *key = switch_keys; *key != NULL; key++)
    g_action_map_remove_action (G_ACTION_MAP (object), *key);
  G_OBJECT_CLASS (gb_player_window_parent_class)->dispose (object);
}

static void
gb_player_window_class_init (GbPlayerWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_player_window_dispose;

  widget_class->unrealize = gb_player_window_unrealize;
  gb_player_window_install_file_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "win.options", NULL, on_options);
  gtk_widget_class_install_action (widget_class, "win.scores", "(ayu)", on_scores);

  g_type_ensure (GB_TYPE_SCREEN_STACK);
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/player-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, header);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, mute_button);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GbPlayerWindow, stack);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_screen_changed);
}

static void
add_switch_action (GbPlayerWindow *self, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (gb_app_settings_get (), key);

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

static void
gb_player_window_init (GbPlayerWindow *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_PREFER_DARK);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (on_dark_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gb_app_settings_get (), "changed::mute", G_CALLBACK (on_mute_changed),
                           self, G_CONNECT_SWAPPED);
  on_dark_changed (self);
  on_mute_changed (self);

  for (const char *const *key = switch_keys; *key != NULL; key++)
    add_switch_action (self, *key);
  gb_options_size_window (GTK_WINDOW (self), "player-size");
  g_object_bind_property (self, "fullscreened", self->header, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gb_navigation_attach (self->stack);
}

GbPlayerWindow *
gb_player_window_new (GtkApplication *application, const char *path)
{
  GbPlayerWindow *self = g_object_new (GB_TYPE_PLAYER_WINDOW, "application", application, NULL);

  g_settings_bind (gb_app_settings_get (), "fullscreen", self, "fullscreened", G_SETTINGS_BIND_GET);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), NULL);
  if (path != NULL)
    gb_player_window_open (self, path);
  self->library = gb_library_screen_new ();
  gb_screen_stack_push (self->stack, self->library);
  if (path != NULL) {
    g_set_weak_pointer (&self->curtain, g_object_new (GB_TYPE_SCREEN, NULL));
    gb_screen_stack_push (self->stack, self->curtain);
  } else {
    /* The pictures are made while the title plays. */
    gb_library_screen_refresh (GB_LIBRARY_SCREEN (self->library));
    gb_screen_stack_push (self->stack, gb_title_screen_new ());
  }
  return self;
}
