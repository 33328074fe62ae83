#include "canvas/key-dialog.h"

#include "widgets/keyboard.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  AdwMessageDialog *dialog;
  GtkWidget *asker;
  GbKeyChosenFunc chosen;
} Request;

static void
request_free (Request *request)
{
  g_object_unref (request->asker);
  g_free (request);
}

static void
answer (const Request *request, GbKey key)
{
  if (key == GB_KEY_NONE) {
    adw_message_dialog_set_body (request->dialog, _ ("Boards cannot use that key. Try another."));
    return;
  }
  request->chosen (request->asker, key);
  gtk_window_close (GTK_WINDOW (request->dialog));
}

static gboolean
on_key_pressed (const Request *request, guint keyval, guint keycode)
{
  if (keyval == GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  answer (request, gb_keyboard_get_key (keycode));
  return GDK_EVENT_STOP;
}

static void
on_pad_clicked (GtkGestureSingle *click, int n_presses, double x, double y, const Request *request)
{
  answer (request, gb_keyboard_get_button_key (gtk_gesture_single_get_current_button (click)));
}

/* Or the dialog would take a right click as a call for its window menu. */
static void
on_pad_pressed (GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* A click anywhere else must stay free to cancel. */
static GtkWidget *
new_pad (Request *request)
{
  GtkWidget *pad = gtk_label_new (_ ("Or click here with a pointer button"));
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_set_name (pad, "pad");
  gtk_widget_add_css_class (pad, "click-pad");
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pad_pressed), NULL);
  g_signal_connect (click, "released", G_CALLBACK (on_pad_clicked), request);
  gtk_widget_add_controller (pad, GTK_EVENT_CONTROLLER (click));
  return pad;
}

void
gb_key_dialog_ask (GtkWidget *asker, const char *purpose, GbKeyChosenFunc chosen)
{
  GtkWidget *dialog =
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (asker)), _ ("Press a Key"), purpose);
  GtkEventController *keys = gtk_event_controller_key_new ();
  Request *request = g_new (Request, 1);

  *request = (Request){ ADW_MESSAGE_DIALOG (dialog), g_object_ref (asker), chosen };
  g_object_set_data_full (G_OBJECT (dialog), "request", request, (GDestroyNotify) request_free);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), request);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (dialog, keys);
  adw_message_dialog_set_extra_child (request->dialog, new_pad (request));
  adw_message_dialog_add_response (request->dialog, "close", _ ("Cancel"));
  gtk_window_present (GTK_WINDOW (dialog));
}
