#include "canvas/key-dialog.h"

#include "widgets/dialogs/dialogs.h"
#include "widgets/keyboard.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  AdwMessageDialog *dialog;
  GtkWidget *asker;
  GbKeyChosenFunc chosen;
  gboolean is_browsing;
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
works_buttons (guint keyval)
{
  static const guint keyvals[] = { GDK_KEY_Tab,      GDK_KEY_ISO_Left_Tab, GDK_KEY_Shift_L,
                                   GDK_KEY_Shift_R,  GDK_KEY_Left,         GDK_KEY_Right,
                                   GDK_KEY_Up,       GDK_KEY_Down,         GDK_KEY_Return,
                                   GDK_KEY_KP_Enter, GDK_KEY_space };

  for (gsize i = 0; i < G_N_ELEMENTS (keyvals); i++)
    if (keyval == keyvals[i])
      return TRUE;
  return FALSE;
}

static gboolean
on_key_pressed (Request *request, guint keyval, guint keycode)
{
  /* Tab leads to the buttons, which Enter then presses. */
  request->is_browsing |= keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
  if (keyval == GDK_KEY_Escape || (request->is_browsing && works_buttons (keyval)))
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

static void
on_button_clicked (GtkWidget *button, const Request *request)
{
  answer (request, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "key")));
}

static GtkWidget *
new_button (Request *request, const char *label, GbKey key)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_object_set_data (G_OBJECT (button), "key", GUINT_TO_POINTER (key));
  g_signal_connect (button, "clicked", G_CALLBACK (on_button_clicked), request);
  return button;
}

/* Pressing Tab would only move the focus. */
static GtkWidget *
new_tab_button (Request *request)
{
  GbKey tab = GB_KEY_NONE;
  GtkWidget *button;

  gb_key_parse ("tab", &tab, NULL);
  button = new_button (request, _ ("Use the Tab Key"), tab);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_widget_set_name (button, "tab-key");
  return button;
}

static GtkWidget *
new_choices (Request *request, GbKey usual)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                "column-homogeneous", TRUE, NULL);

  gtk_grid_attach (grid, new_pad (request), 0, 0, 3, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label",
                                 _ ("Or choose a control. Players can remap these, and gamepads "
                                    "work them."),
                                 "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 40,
                                 "margin-top", 9, NULL),
                   0, 1, 3, 1);
  for (int i = 0; i < GB_N_CONTROLS; i++) {
    GtkWidget *button = new_button (request, gb_control_get_label (gb_controls[i]), gb_controls[i]);

    if (gb_controls[i] == usual) {
      gtk_widget_set_name (button, "usual-control");
      gtk_widget_add_css_class (button, "suggested-action");
    }
    gtk_grid_attach (grid, button, i % 3, 2 + i / 3, 1, 1);
  }
  gtk_grid_attach_next_to (grid, new_tab_button (request), NULL, GTK_POS_BOTTOM, 3, 1);
  return GTK_WIDGET (grid);
}

void
gb_key_dialog_suggest (GtkWidget *asker, const char *purpose, GbKey usual, GbKeyChosenFunc chosen)
{
  AdwMessageDialog *dialog = gb_dialog_new_question (GTK_WINDOW (gtk_widget_get_root (asker)),
                                                     _ ("Press a Key"), purpose, _ ("Cancel"));
  GtkEventController *keys = gtk_event_controller_key_new ();
  Request *request = g_new (Request, 1);

  *request = (Request){ dialog, g_object_ref (asker), chosen };
  g_object_set_data_full (G_OBJECT (dialog), "request", request, (GDestroyNotify) request_free);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), request);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  adw_message_dialog_set_extra_child (request->dialog, new_choices (request, usual));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
gb_key_dialog_ask (GtkWidget *asker, const char *purpose, GbKeyChosenFunc chosen)
{
  gb_key_dialog_suggest (asker, purpose, GB_KEY_NONE, chosen);
}
