#include "key-dialog.h"

#include "widgets/keyboard.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType held,
                const GbKeyChosenFunc *chosen)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_event_controller_get_widget (keys));
  GbKey key = gb_keyboard_get_key (keycode);

  if (keyval == GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  if (key == GB_KEY_NONE) {
    adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (dialog),
                                 _ ("Boards cannot use that key. Try another."));
    return GDK_EVENT_STOP;
  }
  (*chosen) (gtk_window_get_transient_for (dialog), key);
  gtk_window_close (dialog);
  return GDK_EVENT_STOP;
}

void
gb_key_dialog_ask (GtkWindow *parent, GbKeyChosenFunc chosen)
{
  GtkWidget *dialog = adw_message_dialog_new (
    parent, _ ("Press a Key"),
    _ (
      "It will trigger the selection in Play. A flipper stays up for as long as the key is held."));
  GtkEventController *keys = gtk_event_controller_key_new ();
  gpointer kept = g_memdup2 ((gconstpointer) &chosen, sizeof chosen);

  g_object_set_data_full (G_OBJECT (keys), "chosen", kept, g_free);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), kept);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (dialog, keys);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Cancel"));
  gtk_window_present (GTK_WINDOW (dialog));
}
