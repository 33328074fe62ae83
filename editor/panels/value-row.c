#include "panels/value-row.h"

#include "model/value.h"
#include "panels/value-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _GbValueRow {
  GtkBox parent;

  GtkLabel *label;
  AdwBin *bin;
  GtkLabel *unit;
  GtkLabel *reason;

  GbSubject *subject;
  GbSlot slot;
  const GbRecord *record;     /* with the slot's id, as last heard of; NULL once it has gone */
  const GbProperty *property; /* that the editor was made for */
  GbValueEditor *editor;
};

G_DEFINE_FINAL_TYPE (GbValueRow, gb_value_row, GTK_TYPE_BOX)

static void
show_reason (GbValueRow *self, const GError *error)
{
  const char *styles[] = { error != NULL ? "error" : NULL, NULL };

  gtk_label_set_text (self->reason, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->reason), error != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->bin), styles);
}

static void on_entered (GbValueRow *self, const char *text);
static void show_record (GbValueRow *self);

static void
make_editor (GbValueRow *self, const GbProperty *property)
{
  gboolean is_number = property->type == GB_VALUE_NUMBER || property->type == GB_VALUE_WHOLE;
  g_autofree char *range = is_number ? gb_property_describe_range (property) : NULL;
  g_autofree char *help = g_strjoin ("\n", _ (property->help), range, NULL);
  GbDocument *document = GB_IS_DOCUMENT (self->subject) ? GB_DOCUMENT (self->subject) : NULL;

  gtk_label_set_text (self->unit, property->unit != NULL ? _ (property->unit) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->unit), is_number);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), help);

  self->property = property;
  self->editor = gb_value_editor_new (document, self->slot, property);
  adw_bin_set_child (self->bin, GTK_WIDGET (self->editor));
  g_signal_connect_object (self->editor, "entered", G_CALLBACK (on_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "abandoned", G_CALLBACK (show_record), self,
                           G_CONNECT_SWAPPED);
}

static void
show_record (GbValueRow *self)
{
  const GbRecord *holder = gb_slot_get_holder (self->slot, self->record);
  const GbProperty *property = self->slot.property;
  g_autoptr (GbRecord) interpreted = NULL;

  if (holder == NULL)
    return;
  if (self->slot.step != GB_STEP_NONE)
    holder = interpreted = gb_slot_interpret (
      self->slot, gb_document_get_index (GB_DOCUMENT (self->subject)), &property);
  if (property != self->property)
    make_editor (self, property);
  gb_value_editor_show (self->editor, holder);
  show_reason (self, NULL);
}

static void
on_entered (GbValueRow *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (gb_slot_get_holder (self->slot, self->record) == NULL)
    return;
  if (gb_document_set_slot (GB_DOCUMENT (self->subject), self->slot, text, &error))
    show_record (self);
  else
    show_reason (self, error);
}

static void
on_subject_changed (GbValueRow *self, const GbChange *change)
{
  const GbEdit *edit = gb_change_find (change, self->slot.id);

  if (edit == NULL)
    return;
  gb_record_unref (self->record);
  self->record = gb_record_ref (edit->after);
  if (edit->after != NULL
      && (self->slot.step != GB_STEP_NONE
          || gb_property_set_has (gb_edit_get_touched (edit), edit->after->schema, self->property)))
    show_record (self);
}

static void
gb_value_row_finalize (GObject *object)
{
  GbValueRow *self = GB_VALUE_ROW (object);

  gb_record_unref (self->record);
  g_object_unref (self->subject);

  G_OBJECT_CLASS (gb_value_row_parent_class)->finalize (object);
}

static void
gb_value_row_class_init (GbValueRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_value_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/value-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, label);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, bin);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, unit);
  gtk_widget_class_bind_template_child (widget_class, GbValueRow, reason);
}

static void
gb_value_row_init (GbValueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_value_row_new (GbSubject *subject, GbSlot slot)
{
  GbValueRow *self = g_object_new (GB_TYPE_VALUE_ROW, NULL);

  self->subject = g_object_ref (subject);
  self->slot = slot;
  self->record = gb_record_ref (gb_subject_watch (subject, slot.id));
  gtk_label_set_text (self->label, _ (slot.property->label));
  show_record (self);
  g_signal_connect_object (subject, "changed", G_CALLBACK (on_subject_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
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
