#include "panels/value-row.h"

#include "model/value.h"
#include "panels/scrubber.h"
#include "panels/value-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _GbValueRow {
  GtkBox parent;

  GtkLabel *label;
  GtkWidget *reset;
  AdwBin *bin;
  GtkLabel *unit;
  GtkLabel *reason;

  GbInspection *inspection;
  const GbProperty *property;
  GbReading shown; /* its property is the one that the editor was made for */
  GbValueEditor *editor;
  GbScrubber *scrubber; /* NULL if the value cannot be edited */
};

G_DEFINE_FINAL_TYPE (GbValueRow, gb_value_row, GTK_TYPE_BOX)

static void
show_reason (GbValueRow *self, const GError *error)
{
  const char *styles[] = { error != NULL ? "error" : NULL, NULL };

  if (error == NULL && !gtk_widget_get_visible (GTK_WIDGET (self->reason)))
    return;
  gtk_label_set_text (self->reason, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->reason), error != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->bin), styles);
}

static void enter (GbValueRow *self, const char *text);
static void show_afresh (GbValueRow *self);

static void
make_editor (GbValueRow *self, const GbProperty *property)
{
  gboolean is_number = gb_property_is_number (property);

  gtk_label_set_text (self->unit, property->unit != NULL ? _ (property->unit) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->unit), is_number);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->label),
                                   is_number && self->scrubber != NULL ? "ew-resize" : NULL);

  self->editor = gb_value_editor_new (self->inspection, self->property, property);
  adw_bin_set_child (self->bin, GTK_WIDGET (self->editor));
  g_signal_connect_object (self->editor, "entered", G_CALLBACK (enter), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "abandoned", G_CALLBACK (show_afresh), self,
                           G_CONNECT_SWAPPED);
}

/* Unless forced, a value that is the same is left alone, with whatever is being typed over it. */
static void
show (GbValueRow *self, gboolean is_forced)
{
  GbReading now = gb_inspection_read (self->inspection, self->property), before = self->shown;

  self->shown.holder = NULL;
  if (now.holder != NULL) {
    self->shown = now;
    if (now.property != before.property)
      make_editor (self, now.property);
    gtk_widget_set_visible (GTK_WIDGET (self),
                            gb_inspection_uses (self->inspection, self->property));
    gtk_widget_set_visible (self->reset, now.can_reset && self->scrubber != NULL);

    /* What a reference is called may depend on its neighbours. */
    if (is_forced || before.holder == NULL || now.property->type == GB_VALUE_REFERENCE
        || !gb_reading_equal (&now, &before)) {
      gb_value_editor_show (self->editor, &now);
      show_reason (self, NULL);
    }
  }
  gb_record_unref (before.holder);
}

static void
show_afresh (GbValueRow *self)
{
  show (self, TRUE);
}

static void
on_inspection_changed (GbValueRow *self)
{
  show (self, FALSE);
}

/* Typed text that is refused stays to be mended. Any other control goes back to the true value. */
static void
show_outcome (GbValueRow *self, const GError *refusal)
{
  if (refusal == NULL || !gb_value_editor_is_typed (self->editor))
    show_afresh (self);
  show_reason (self, refusal);
}

static void
enter (GbValueRow *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (self->shown.holder == NULL)
    return;
  gb_inspection_set (self->inspection, self->property, text, &error);
  show_outcome (self, error);
}

static void
on_reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (GB_VALUE_ROW (widget)->shown.can_reset)
    enter (GB_VALUE_ROW (widget), NULL);
}

static void
on_scrubbing_began (GbValueRow *self)
{
  gb_value_editor_settle (self->editor);
}

static gboolean
gb_value_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  GbValueRow *self = GB_VALUE_ROW (widget);
  const GbProperty *property = self->shown.property;
  g_autofree char *range =
    gb_property_is_number (property) ? gb_property_describe_range (property) : NULL;
  g_autofree char *help = g_strjoin (
    "\n", _ (property->help), range,
    self->scrubber != NULL ? _ ("Drag the label, or press ↑ or ↓. Shift is coarse, and Ctrl fine.")
                           : NULL,
    NULL);

  gtk_tooltip_set_text (tooltip, help);
  return TRUE;
}

static void
gb_value_row_finalize (GObject *object)
{
  GbValueRow *self = GB_VALUE_ROW (object);

  gb_record_unref (self->shown.holder);
  g_clear_object (&self->scrubber);
  g_object_unref (self->inspection);

  G_OBJECT_CLASS (gb_value_row_parent_class)->finalize (object);
}

static void
gb_value_row_class_init (GbValueRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_value_row_finalize;
  widget_class->query_tooltip = gb_value_row_query_tooltip;

  gtk_widget_class_install_action (widget_class, "value.reset", NULL, on_reset);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, GDK_ALT_MASK, "value.reset",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/value-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, label);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, reset);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, bin);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, unit);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, reason);
}

static void
gb_value_row_init (GbValueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
name_part (GbValueRow *self, GtkWidget *part, const char *suffix)
{
  g_autofree char *name = g_strconcat (self->property->key, suffix, NULL);

  gtk_widget_set_name (part, name);
}

/* Where it has the whole width. */
static void
put_editor_below (GbValueRow *self)
{
  g_autoptr (GtkWidget) bin = g_object_ref (GTK_WIDGET (self->bin));
  GtkWidget *line = gtk_widget_get_parent (bin);

  gtk_box_remove (GTK_BOX (line), bin);
  gtk_box_insert_child_after (GTK_BOX (self), bin, line);
}

GtkWidget *
gb_value_row_new (GbInspection *inspection, const GbProperty *property)
{
  GbValueRow *self = g_object_new (GB_TYPE_VALUE_ROW, NULL);

  self->inspection = g_object_ref (inspection);
  self->property = property;
  gtk_label_set_text (self->label, _ (property->label));
  name_part (self, GTK_WIDGET (self->label), "-label");
  name_part (self, self->reset, "-reset");
  if (property->is_prose)
    put_editor_below (self);
  if (gb_inspection_get_document (inspection) != NULL) {
    self->scrubber =
      gb_scrubber_new (inspection, property, GTK_WIDGET (self->label), GTK_WIDGET (self->bin));
    g_signal_connect_swapped (self->scrubber, "began", G_CALLBACK (on_scrubbing_began), self);
    g_signal_connect_swapped (self->scrubber, "stepped", G_CALLBACK (show_outcome), self);
  }
  show_afresh (self);
  g_signal_connect_object (inspection, "changed", G_CALLBACK (on_inspection_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
gb_value_rows_append (GtkBox *box, GbInspection *inspection, const GbSchema *schema)
{
  GB_SCHEMA_FOR_EACH (property, schema)
    gtk_box_append (box, gb_value_row_new (inspection, property));
}

void
gb_value_row_make_list_item (GbValueRow *self, const char *note, GtkWidget *button)
{
  GtkBox *line = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->bin)));

  gtk_box_reorder_child_after (line, GTK_WIDGET (self->bin), NULL);
  g_object_set (self->label, "label", note, "xalign", 1.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "note");
  gtk_box_append (line, button);
}
