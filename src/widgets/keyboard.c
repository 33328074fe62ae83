#include "widgets/keyboard.h"

/* X11 and Wayland both number keys this far above the kernel's scan codes. */
#define KEYCODE_OFFSET 8

GbKey
gb_keyboard_get_key (guint keycode)
{
  return gb_key_from_scan_code (keycode - KEYCODE_OFFSET);
}

GbKey
gb_keyboard_get_button_key (guint button)
{
  static const GbKey keys[] = {
    [GDK_BUTTON_PRIMARY] = GB_KEY_MOUSE_LEFT,
    [GDK_BUTTON_MIDDLE] = GB_KEY_MOUSE_MIDDLE,
    [GDK_BUTTON_SECONDARY] = GB_KEY_MOUSE_RIGHT,
  };

  return button < G_N_ELEMENTS (keys) ? keys[button] : GB_KEY_NONE;
}

char *
gb_keyboard_get_label (GbKey key)
{
  g_autofree char *us_label = gb_key_get_label (key);
  gboolean is_character = strlen (us_label) == 1;
  guint keyval = 0;
  gunichar character;

  gdk_display_translate_key (gdk_display_get_default (),
                             gb_key_get_scan_code (key) + KEYCODE_OFFSET, 0, 0, &keyval, NULL, NULL,
                             NULL);
  character = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  if (is_character && g_unichar_isgraph (character))
    return g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
  return g_steal_pointer (&us_label);
}

GtkWidget *
gb_keyboard_new_caps (const GbButtons *buttons)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_set_valign (row, GTK_ALIGN_CENTER);
  for (const GbButton *button = buttons->at; button < buttons->at + buttons->len; button++) {
    gboolean on_pad = gb_button_is_on_pad (*button);
    g_autofree char *label =
      on_pad ? g_strdup (gb_pad_button_get_label (*button)) : gb_keyboard_get_label (*button);
    GtkWidget *cap = gtk_label_new (label);

    gtk_widget_set_name (cap, "cap");
    gtk_widget_add_css_class (cap, on_pad ? "pad-cap" : "key-cap");
    gtk_box_append (GTK_BOX (row), cap);
  }
  return row;
}
