#include "screens/initials.h"

#include "library/scores.h"

#include <glib/gi18n.h>

static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
#define WHEEL_SIZE ((int) sizeof wheel - 1)

struct _GbInitials {
  GtkBox parent;

  GtkWidget *slots[GB_N_INITIALS];
  gunichar letters[GB_N_INITIALS];
};

G_DEFINE_FINAL_TYPE (GbInitials, gb_initials, GTK_TYPE_BOX)

static void
set_letter (GbInitials *self, int slot, gunichar letter)
{
  g_autofree char *text = g_ucs4_to_utf8 (&letter, 1, NULL, NULL, NULL);

  self->letters[slot] = letter;
  gtk_button_set_label (GTK_BUTTON (self->slots[slot]), text);
}

void
gb_initials_set_text (GbInitials *self, const char *text)
{
  for (int slot = 0; slot < GB_N_INITIALS && *text != '\0'; slot++, text = g_utf8_next_char (text))
    set_letter (self, slot, g_utf8_get_char (text));
}

char *
gb_initials_dup_text (GbInitials *self)
{
  return g_ucs4_to_utf8 (self->letters, GB_N_INITIALS, NULL, NULL, NULL);
}

/* -1 if the focus is elsewhere. */
static int
find_focus (GbInitials *self)
{
  int slot = GB_N_INITIALS - 1;

  while (slot >= 0 && !gtk_widget_is_focus (self->slots[slot]))
    slot--;
  return slot;
}

static void
roll (GbInitials *self, int slot, int steps)
{
  const char *at = g_utf8_strchr (wheel, -1, self->letters[slot]);
  int index = at != NULL ? (int) (at - wheel) + steps : 0;

  set_letter (self, slot, (gunichar) wheel[(index + WHEEL_SIZE) % WHEEL_SIZE]);
}

gboolean
gb_initials_press (GbInitials *self, GbButton button)
{
  GbKey key = gb_button_to_key (button);
  int slot = find_focus (self);

  if (slot < 0 || (key != GB_KEY_ARROW_UP && key != GB_KEY_ARROW_DOWN))
    return FALSE;
  roll (self, slot, key == GB_KEY_ARROW_UP ? 1 : -1);
  return TRUE;
}

static void
on_slot_clicked (GbInitials *self)
{
  if (find_focus (self) >= 0)
    roll (self, find_focus (self), 1);
}

static gboolean
on_key_pressed (GbInitials *self, guint keyval, guint keycode, GdkModifierType held)
{
  gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  gboolean is_erasing = keyval == GDK_KEY_BackSpace;
  int slot = find_focus (self);

  if (slot < 0 || (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || !(is_erasing || g_unichar_isgraph (letter)))
    return GDK_EVENT_PROPAGATE;
  for (int later = slot; later < GB_N_INITIALS; later++)
    set_letter (self, later, later > slot || is_erasing ? '-' : letter);
  gtk_widget_grab_focus (self->slots[CLAMP (slot + (is_erasing ? -1 : 1), 0, GB_N_INITIALS - 1)]);
  return GDK_EVENT_STOP;
}

static void
gb_initials_class_init (GbInitialsClass *class)
{
}

static void
gb_initials_init (GbInitials *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  /* The letters are Latin in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  for (int slot = 0; slot < GB_N_INITIALS; slot++) {
    /* Translators: one of the three letters of a player’s name. */
    g_autofree char *description = g_strdup_printf (_ ("Initial %d"), slot + 1);

    self->slots[slot] = gtk_button_new ();
    set_letter (self, slot, 'A');
    gtk_widget_add_css_class (self->slots[slot], "initial");
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->slots[slot]),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    g_signal_connect_swapped (self->slots[slot], "clicked", G_CALLBACK (on_slot_clicked), self);
    gtk_box_append (GTK_BOX (self), self->slots[slot]);
  }
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
