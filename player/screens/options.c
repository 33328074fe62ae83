#include "screens/options.h"

#include "desktop/settings.h"
#include "render/theme.h"
#include "screens/rebind.h"
#include "widgets/appearance.h"
#include "widgets/keyboard.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

struct _GbOptionsScreen {
  GbScreen parent;

  GtkWidget *theme;
  GtkLabel *theme_name;
  GtkBox *general, *controls;

  GtkWidget *control_rows[GB_N_CONTROLS];
};

G_DEFINE_FINAL_TYPE (GbOptionsScreen, gb_options_screen, GB_TYPE_SCREEN)

static const GbTerm volumes[] = {
  { "effects-volume", N_ ("Effects") },
  { "music-volume", N_ ("Music") },
  { 0 },
};

static const GbTerm switches[] = {
  { "mute", N_ ("Mute") },
  { "fullscreen", N_ ("Full Screen") },
  { "follow-ball", N_ ("Follow the Ball") },
  { "reduce-motion", N_ ("Reduce Motion") },
  { 0 },
};

/* The terms' last, empty one stands for following the desktop, and for a theme from a file. */
static int
find_theme (const char *key)
{
  int index = 0;

  while (gb_theme_names[index].key != NULL && !g_str_equal (gb_theme_names[index].key, key))
    index++;
  return index;
}

static void
step_theme (int steps)
{
  g_autofree char *present = g_settings_get_string (gb_app_settings_get (), "theme");
  int n_choices = find_theme (GB_THEME_AUTOMATIC) + 1;
  const char *next = gb_theme_names[(find_theme (present) + steps + n_choices) % n_choices].key;

  g_settings_set_string (gb_app_settings_get (), "theme", next != NULL ? next : GB_THEME_AUTOMATIC);
}

static void
on_theme_clicked (void)
{
  step_theme (1);
}

static void
show_theme (GbOptionsScreen *self)
{
  g_autofree char *key = g_settings_get_string (gb_app_settings_get (), "theme");
  g_autofree char *file_name = g_filename_display_basename (key);
  const GbTerm *term = &gb_theme_names[find_theme (key)];

  if (term->key != NULL)
    gtk_label_set_text (self->theme_name, _ (term->label));
  else
    gtk_label_set_text (self->theme_name,
                        g_str_equal (key, GB_THEME_AUTOMATIC) ? _ ("Automatic") : file_name);
  gb_control_set_name (self->theme, _ ("Theme"), gtk_label_get_text (self->theme_name));
}

static GtkWidget *
new_line (const char *text, GtkWidget *value)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                                "hexpand", TRUE, NULL));
  gtk_widget_set_valign (value, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (line), value);
  return line;
}

static void
show_controls (GbOptionsScreen *self)
{
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    GbButtons buttons = gb_bindings_get (gb_controls[i]);

    gtk_button_set_child (
      GTK_BUTTON (self->control_rows[i]),
      new_line (gb_control_get_label (gb_controls[i]), gb_keyboard_new_caps (&buttons)));
  }
}

static void
on_control_clicked (GbOptionsScreen *self, GtkWidget *row)
{
  for (guint i = 0; i < GB_N_CONTROLS; i++)
    if (row == self->control_rows[i] && gb_screen_is_on_top (GB_SCREEN (self)))
      gb_screen_push (GB_SCREEN (self), gb_rebind_screen_new (gb_controls[i]));
}

static void
append_row (GtkBox *column, GtkWidget *row, GtkWidget *control, const char *name, const char *label)
{
  gtk_widget_add_css_class (row, "option");
  gtk_widget_set_name (control, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_box_append (column, row);
}

static void
append_volume (GbOptionsScreen *self, const GbTerm *term)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

  gtk_range_set_round_digits (GTK_RANGE (scale), 2);
  g_settings_bind (gb_app_settings_get (), term->key, gtk_range_get_adjustment (GTK_RANGE (scale)),
                   "value", G_SETTINGS_BIND_DEFAULT);
  append_row (self->general, new_line (_ (term->label), scale), scale, term->key, _ (term->label));
}

/* The whole row is the button, and the switch only shows its state. */
static void
append_switch (GbOptionsScreen *self, const GbTerm *term)
{
  GtkWidget *row = gtk_toggle_button_new ();
  GtkWidget *sign = g_object_new (GTK_TYPE_SWITCH, "can-focus", FALSE, "can-target", FALSE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_button_set_child (GTK_BUTTON (row), new_line (_ (term->label), sign));
  g_settings_bind (gb_app_settings_get (), term->key, row, "active", G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (row, "active", sign, "active", G_BINDING_SYNC_CREATE);
  append_row (self->general, row, row, term->key, _ (term->label));
}

static void
append_control (GbOptionsScreen *self, guint index)
{
  g_autofree char *name = gb_key_to_string (gb_controls[index]);
  GtkWidget *row = gtk_button_new ();

  self->control_rows[index] = row;
  g_signal_connect_swapped (row, "clicked", G_CALLBACK (on_control_clicked), self);
  append_row (self->controls, row, row, name, gb_control_get_label (gb_controls[index]));
}

static gboolean
gb_options_screen_press (GbScreen *screen, GbButton button)
{
  GbKey key = gb_button_to_key (button);

  if (!gtk_widget_is_focus (GB_OPTIONS_SCREEN (screen)->theme)
      || (key != GB_KEY_ARROW_LEFT && key != GB_KEY_ARROW_RIGHT))
    return FALSE;
  step_theme (key == GB_KEY_ARROW_LEFT ? -1 : 1);
  return TRUE;
}

static void
gb_options_screen_class_init (GbOptionsScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;
  GB_SCREEN_CLASS (class)->press = gb_options_screen_press;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/options-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbOptionsScreen, theme);
  gtk_widget_class_bind_template_child (widget_class, GbOptionsScreen, theme_name);
  gtk_widget_class_bind_template_child (widget_class, GbOptionsScreen, general);
  gtk_widget_class_bind_template_child (widget_class, GbOptionsScreen, controls);
  gtk_widget_class_bind_template_callback (widget_class, on_theme_clicked);
  gtk_widget_class_bind_template_callback (widget_class, gb_bindings_reset);
}

static void
gb_options_screen_init (GbOptionsScreen *self)
{
  GSettings *settings = gb_app_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const GbTerm *term = volumes; term->key != NULL; term++)
    append_volume (self, term);
  for (const GbTerm *term = switches; term->key != NULL; term++)
    append_switch (self, term);
  for (guint i = 0; i < GB_N_CONTROLS; i++)
    append_control (self, i);

  g_signal_connect_object (settings, "changed::theme", G_CALLBACK (show_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_controls), self,
                           G_CONNECT_SWAPPED);
  show_theme (self);
  show_controls (self);
}

GbScreen *
gb_options_screen_new (void)
{
  return g_object_new (GB_TYPE_OPTIONS_SCREEN, NULL);
}
