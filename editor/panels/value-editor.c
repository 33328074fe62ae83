#include "panels/value-editor.h"

#include "canvas/key-dialog.h"
#include "model/kind.h"
#include "model/number.h"
#include "model/value.h"
#include "panels/reference-menu.h"
#include "panels/series-menu.h"
#include "panels/term-menu.h"
#include "widgets/appearance.h"
#include "widgets/keyboard.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define PROSE_PIXELS 84

typedef struct {
  /* Appends the control, and whatever goes with it. */
  GtkWidget *(*build) (GbValueEditor *self);
  void (*show) (GbValueEditor *self, const GbRecord *record);
} Style;

struct _GbValueEditor {
  GtkBox parent;

  GbInspection *inspection; /* the row that holds us holds it */
  const GbProperty *edited;
  const GbProperty *property; /* that it reads as */
  const Style *style;
  GtkWidget *control;
  GtkWidget *mixed_note; /* beside a control that cannot say so itself */
  gboolean is_mixed;
  gboolean showing; /* the control is being set by us, not by the user */
  gboolean typed;   /* since the value was last shown */
};

G_DEFINE_FINAL_TYPE (GbValueEditor, gb_value_editor, GTK_TYPE_BOX)

static guint entered_signal, abandoned_signal;

static void
enter (GbValueEditor *self, const char *text)
{
  if (!self->showing)
    g_signal_emit (self, entered_signal, 0, text);
}

static GtkWidget *
append (GbValueEditor *self, GtkWidget *widget, const char *signal, GCallback handler)
{
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), widget);
  g_signal_connect_object (widget, signal, handler, self, G_CONNECT_SWAPPED);
  return widget;
}

static void
on_typed (GbValueEditor *self)
{
  self->typed = !self->showing;
}

static char *
dup_typed (GbValueEditor *self)
{
  char *text;

  g_object_get (GTK_IS_TEXT_VIEW (self->control)
                  ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)))
                  : G_OBJECT (self->control),
                "text", &text, NULL);
  return text;
}

static void
on_typing_finished (GbValueEditor *self)
{
  g_autofree char *text = NULL;

  if (!self->typed)
    return;
  text = dup_typed (self);
  if (*g_strstrip (text) == '\0' && self->is_mixed)
    g_signal_emit (self, abandoned_signal, 0);
  else
    enter (self, text);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean typed = GB_VALUE_EDITOR (widget)->typed;

  if (typed)
    g_signal_emit (widget, abandoned_signal, 0);
  return typed;
}

static void
follow_typing (GbValueEditor *self, GtkWidget *field, gpointer text)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (text, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_typing_finished), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (field, focus);
}

/* The first click selects the number, as Tab does, so that typing replaces it. */
static void
on_number_pressed (GtkGesture *click)
{
  GtkWidget *entry = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));

  if (gtk_widget_get_focus_child (entry) == NULL && gtk_widget_grab_focus (entry))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
select_on_click (GtkWidget *entry)
{
  GtkEventController *click =
    g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (click, "pressed", G_CALLBACK (on_number_pressed), NULL);
  gtk_widget_add_controller (entry, click);
}

static GtkWidget *
build_entry (GbValueEditor *self)
{
  gboolean is_number = !gb_property_is_owned (self->property);
  int width = is_number ? 7 : 16;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "truncate-multiline", TRUE, NULL);

  gtk_editable_set_alignment (GTK_EDITABLE (entry), is_number ? 1 : 0);
  follow_typing (self, entry, entry);
  if (is_number)
    select_on_click (entry);
  return append (self, entry, "activate", G_CALLBACK (on_typing_finished));
}

static void
show_in_entry (GbValueEditor *self, const GbRecord *record)
{
  g_autofree char *text = gb_value_to_string (record, self->property);

  gtk_editable_set_text (GTK_EDITABLE (self->control), self->is_mixed ? "" : text);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->control), self->is_mixed ? _ ("Mixed") : NULL);
}

static GtkWidget *
build_text_box (GbValueEditor *self)
{
  GtkWidget *box =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);

  follow_typing (self, box, gtk_text_view_get_buffer (GTK_TEXT_VIEW (box)));
  gtk_widget_add_css_class (GTK_WIDGET (self), "prose");
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hexpand",
                                                TRUE, "min-content-height", PROSE_PIXELS, NULL));
  return box;
}

static void
show_in_text_box (GbValueEditor *self, const GbRecord *record)
{
  g_autofree char *text = gb_value_to_string (record, self->property);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), text, -1);
}

static void
on_chosen (GbValueEditor *self)
{
  const GbTerm *chosen =
    &self->property->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))];

  if (chosen->key != NULL)
    enter (self, chosen->key);
}

static GtkWidget *
build_menu (GbValueEditor *self)
{
  return append (self, gb_term_menu_new (self->property->choices), "notify::selected",
                 G_CALLBACK (on_chosen));
}

/* A drop-down always shows one of its items, so "Mixed" is its last for as long as that is true. */
static void
show_in_menu (GbValueEditor *self, const GbRecord *record)
{
  GtkDropDown *menu = GTK_DROP_DOWN (self->control);
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (menu));
  guint n_choices = 0;
  gboolean was_mixed;

  while (self->property->choices[n_choices].key != NULL)
    n_choices++;
  was_mixed = gtk_string_list_get_string (labels, n_choices) != NULL;
  if (self->is_mixed && !was_mixed)
    gtk_string_list_append (labels, _ ("Mixed"));
  gtk_drop_down_set_selected (
    menu, self->is_mixed ? n_choices : (guint) gb_record_get_number (record, self->property));
  if (was_mixed && !self->is_mixed)
    gtk_string_list_remove (labels, n_choices);
}

static void
on_switched (GbValueEditor *self)
{
  gboolean active;

  g_object_get (self->control, "active", &active, NULL);
  enter (self, active ? "true" : "false");
}

static GtkWidget *
build_switch (GbValueEditor *self)
{
  return append (self, gtk_switch_new (), "notify::active", G_CALLBACK (on_switched));
}

static void
show_in_switch (GbValueEditor *self, const GbRecord *record)
{
  gtk_switch_set_active (GTK_SWITCH (self->control),
                         gb_record_get_number (record, self->property) != 0);
}

/* Unlike a switch, it has a third state. */
static GtkWidget *
build_tick_box (GbValueEditor *self)
{
  return append (self, gtk_check_button_new (), "notify::active", G_CALLBACK (on_switched));
}

static void
show_in_tick_box (GbValueEditor *self, const GbRecord *record)
{
  g_object_set (self->control, "inconsistent", self->is_mixed, "active",
                !self->is_mixed && gb_record_get_number (record, self->property) != 0, NULL);
}

static void
on_colour_set (GbValueEditor *self)
{
  g_autofree char *text = NULL;
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->control), &rgba);
  text = g_strdup_printf ("#%02lx%02lx%02lx", lroundf (rgba.red * 255), lroundf (rgba.green * 255),
                          lroundf (rgba.blue * 255));
  enter (self, text);
}

static GtkWidget *
build_swatch (GbValueEditor *self)
{
  self->mixed_note = gtk_label_new (_ ("Mixed"));
  gtk_widget_add_css_class (self->mixed_note, "dim-label");
  gtk_box_append (GTK_BOX (self), self->mixed_note);
  return append (self, gtk_color_button_new (), "color-set", G_CALLBACK (on_colour_set));
}

static void
show_in_swatch (GbValueEditor *self, const GbRecord *record)
{
  GbColour colour = (GbColour) gb_record_get_number (record, self->property);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  gtk_widget_set_visible (self->mixed_note, self->is_mixed);
  if (colour == GB_COLOUR_OF_THEME && gizmo != NULL)
    colour = gb_appearance_get_theme ()->hues[gb_gizmo_get_kind (gizmo)->hue];
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (self->control),
                              &(GdkRGBA){ (float) (colour >> 16 & 0xff) / 255,
                                          (float) (colour >> 8 & 0xff) / 255,
                                          (float) (colour & 0xff) / 255, 1 });
}

static GtkWidget *
build_reference_menu (GbValueEditor *self)
{
  return append (self, gb_reference_menu_new (self->inspection, self->edited), "chosen",
                 G_CALLBACK (enter));
}

static void
show_in_reference_menu (GbValueEditor *self, const GbRecord *record)
{
  gb_reference_menu_show (GB_REFERENCE_MENU (self->control),
                          self->is_mixed ? NULL : gb_record_get_owned (record, self->property));
}

static GtkWidget *
build_series_menu (GbValueEditor *self)
{
  return append (self, gb_series_menu_new (self->property), "entered", G_CALLBACK (enter));
}

static void
show_in_series_menu (GbValueEditor *self, const GbRecord *record)
{
  gb_series_menu_show (GB_SERIES_MENU (self->control), record);
}

static void
on_key_chosen (GtkWidget *editor, GbKey key)
{
  g_autofree char *text = gb_key_to_string (key);

  enter (GB_VALUE_EDITOR (editor), text);
}

static void
on_key_cap_clicked (GbValueEditor *self)
{
  gb_key_dialog_ask (GTK_WIDGET (self), _ (self->property->help), on_key_chosen);
}

static GtkWidget *
build_key_cap (GbValueEditor *self)
{
  return append (self, gtk_button_new (), "clicked", G_CALLBACK (on_key_cap_clicked));
}

static void
show_in_key_cap (GbValueEditor *self, const GbRecord *record)
{
  GbKey key = (GbKey) gb_record_get_number (record, self->property);
  g_autofree char *label = key != GB_KEY_NONE ? gb_keyboard_get_label (key) : g_strdup (_ ("None"));

  gtk_button_set_label (GTK_BUTTON (self->control), self->is_mixed ? _ ("Mixed") : label);
}

/* Its fixed width spares the window a new layout for every value. */
static GtkWidget *
build_read_out (GbValueEditor *self)
{
  GtkWidget *read_out = gtk_inscription_new (NULL);

  gtk_inscription_set_min_chars (GTK_INSCRIPTION (read_out),
                                 gb_property_is_owned (self->property) ? 18 : 9);
  gtk_inscription_set_xalign (GTK_INSCRIPTION (read_out), 1);
  gtk_inscription_set_text_overflow (GTK_INSCRIPTION (read_out),
                                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_add_css_class (read_out, "numeric");
  gtk_box_append (GTK_BOX (self), read_out);
  return read_out;
}

static void
show_in_read_out (GbValueEditor *self, const GbRecord *record)
{
  g_autofree char *text =
    self->property->type == GB_VALUE_NUMBER
      ? gb_number_to_string (round (gb_record_get_number (record, self->property) * 1000) / 1000)
      : gb_value_to_string (record, self->property);

  gtk_inscription_set_text (GTK_INSCRIPTION (self->control), self->is_mixed ? _ ("Mixed") : text);
}

static const Style *
choose_style (const GbProperty *property, gboolean editable, gboolean is_of_many)
{
  static const Style entry = { build_entry, show_in_entry };
  static const Style text_box = { build_text_box, show_in_text_box };
  static const Style read_out = { build_read_out, show_in_read_out };
  static const Style menu = { build_menu, show_in_menu };
  static const Style toggle = { build_switch, show_in_switch };
  static const Style tick_box = { build_tick_box, show_in_tick_box };
  static const Style series_menu = { build_series_menu, show_in_series_menu };
  static const Style swatch = { build_swatch, show_in_swatch };
  static const Style reference_menu = { build_reference_menu, show_in_reference_menu };
  static const Style key_cap = { build_key_cap, show_in_key_cap };

  switch (property->type) {
  case GB_VALUE_CHOICE:
    return &menu;
  case GB_VALUE_SWITCH:
    return is_of_many ? &tick_box : &toggle;
  case GB_VALUE_COLOUR:
    return &swatch;
  case GB_VALUE_KEY:
    return &key_cap;
  case GB_VALUE_REFERENCE:
    return editable ? &reference_menu : &read_out;
  case GB_VALUE_PATH:
  case GB_VALUE_INPUTS:
    return &series_menu;
  case GB_VALUE_NUMBER:
  case GB_VALUE_WHOLE:
  case GB_VALUE_TEXT:
  case GB_VALUE_STEPS:
  case GB_VALUE_DATA:
    break;
  }
  if (property->is_prose)
    return &text_box;
  return editable ? &entry : &read_out;
}

static void
gb_value_editor_class_init (GbValueEditorClass *class)
{
  entered_signal = g_signal_new ("entered", GB_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  abandoned_signal = g_signal_new ("abandoned", GB_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
gb_value_editor_init (GbValueEditor *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 4);
}

GbValueEditor *
gb_value_editor_new (GbInspection *inspection, const GbProperty *property,
                     const GbProperty *read_as)
{
  gboolean editable = gb_inspection_get_document (inspection) != NULL;
  GbValueEditor *self =
    g_object_new (GB_TYPE_VALUE_EDITOR, "can-target", editable, "can-focus", editable, NULL);

  self->inspection = inspection;
  self->edited = property;
  self->property = read_as;
  self->style = choose_style (read_as, editable, gb_inspection_is_of_many (inspection));
  self->control = self->style->build (self);
  gtk_widget_set_name (self->control, property->key);
  gb_control_set_name (self->control, _ (property->label), _ (read_as->help));
  return self;
}

void
gb_value_editor_show (GbValueEditor *self, const GbReading *reading)
{
  self->showing = TRUE;
  self->is_mixed = reading->is_mixed;
  self->style->show (self, reading->holder);
  self->showing = self->typed = FALSE;
}

gboolean
gb_value_editor_is_typed (GbValueEditor *self)
{
  return self->typed;
}

void
gb_value_editor_settle (GbValueEditor *self)
{
  gtk_widget_grab_focus (self->control);
  on_typing_finished (self);
}
