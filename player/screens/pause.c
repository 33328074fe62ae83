#include "screens/pause.h"

#include <glib/gi18n.h>

struct _GbPauseScreen {
  GbScreen parent;

  GtkLabel *heading;
  GtkButton *resume, *restart, *edit, *leave;

  GbPlayingScreen *playing; /* is beneath us, and so outlives us */
};

G_DEFINE_FINAL_TYPE (GbPauseScreen, gb_pause_screen, GB_TYPE_SCREEN)

static void
on_restart (GbPauseScreen *self)
{
  gb_playing_screen_restart (self->playing);
}

static void
on_leave (GbPauseScreen *self)
{
  gb_screen_close (GB_SCREEN (self->playing));
}

static void
gb_pause_screen_back (GbScreen *screen)
{
  GbPauseScreen *self = GB_PAUSE_SCREEN (screen);

  if (gb_playing_screen_is_over (self->playing))
    on_leave (self);
  else
    gb_screen_close (screen);
}

static gboolean
gb_pause_screen_press (GbScreen *screen, GbButton button)
{
  if (button == GB_PAD_START)
    gb_screen_go_back (screen);
  return button == GB_PAD_START;
}

static void
gb_pause_screen_class_init (GbPauseScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;
  GB_SCREEN_CLASS (class)->back = gb_pause_screen_back;
  GB_SCREEN_CLASS (class)->press = gb_pause_screen_press;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, 0, "screen.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Pause, 0, "screen.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/pause-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPauseScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, GbPauseScreen, resume);
  gtk_widget_class_bind_template_child (widget_class, GbPauseScreen, restart);
  gtk_widget_class_bind_template_child (widget_class, GbPauseScreen, edit);
  gtk_widget_class_bind_template_child (widget_class, GbPauseScreen, leave);
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
gb_pause_screen_init (GbPauseScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbScreen *
gb_pause_screen_new (GbPlayingScreen *playing)
{
  GbPauseScreen *self = g_object_new (GB_TYPE_PAUSE_SCREEN, NULL);
  const GbOpened *opened = gb_playing_screen_get_opened (playing);

  self->playing = playing;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->edit), "^ay", opened->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->edit), "win.edit");
  if (opened->replay != NULL) {
    gtk_button_set_label (self->restart, _ ("Watch Again"));
    gtk_button_set_label (self->leave, _ ("Leave the Replay"));
  }
  if (gb_playing_screen_is_over (playing)) {
    gtk_label_set_text (self->heading, _ ("End of Replay"));
    gtk_widget_set_visible (GTK_WIDGET (self->resume), FALSE);
  }
  return GB_SCREEN (self);
}
