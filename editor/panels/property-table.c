#include "panels/property-table.h"

#include "panels/kind-icon.h"
#include "panels/labels.h"
#include "panels/owned-lists.h"
#include "panels/step-list.h"
#include "panels/value-row.h"
#include "panels/wire-list.h"
#include "panels/wire-row.h"

#include <glib/gi18n.h>

#define ICON_SIZE 28

struct _GbPropertyTable {
  GtkBox parent;

  AdwBin *icon;
  GtkLabel *title;
  GtkWidget *commands;
  GtkScrolledWindow *scroller;

  GbDocument *document;
  GbSubject *subject;
  const GbSchema *shown; /* of the record that was last described */
};

G_DEFINE_FINAL_TYPE (GbPropertyTable, gb_property_table, GTK_TYPE_BOX)

/* The first section needs no heading. */
static const char *const section_labels[GB_N_SECTIONS] = {
  [GB_SECTION_PLACE] = N_ ("Place and size"),
  [GB_SECTION_MOTION] = N_ ("Motion"),
  [GB_SECTION_RULES] = N_ ("Rules"),
  [GB_SECTION_MATERIAL] = N_ ("Material"),
  [GB_SECTION_LOOK] = N_ ("Look"),
};

static void
append_text (GtkBox *page, const char *text, const char *style)
{
  gtk_box_append (page, gb_paragraph_new (text, style));
}

static GtkBox *
append_rows (GtkBox *page, const char *untranslated_heading)
{
  GtkBox *rows = gb_rows_new ();

  if (untranslated_heading != NULL)
    append_text (page, _ (untranslated_heading), "section-heading");
  gtk_box_append (page, GTK_WIDGET (rows));
  return rows;
}

static void
append_section (GbPropertyTable *self, GtkBox *page, const GbRecord *record, GbSection section)
{
  GtkBox *rows = NULL;

  GB_SCHEMA_FOR_EACH (property, record->schema) {
    if (property->section != section || property->type == GB_VALUE_STEPS)
      continue;
    if (rows == NULL)
      rows = append_rows (page, section_labels[section]);
    gtk_box_append (
      rows, gb_value_row_new (self->subject, (GbSlot){ record->id, property, GB_STEP_NONE }));
  }
}

static GtkWidget *
lock_in_play (GbPropertyTable *self, GtkWidget *widget)
{
  gtk_widget_set_sensitive (widget, GB_IS_DOCUMENT (self->subject));
  return widget;
}

static void
append_part (GbPropertyTable *self, GtkBox *page, const char *heading, GtkWidget *part)
{
  append_text (page, heading, "section-heading");
  gtk_box_append (page, lock_in_play (self, part));
}

static void
append_behaviour (GbPropertyTable *self, GtkBox *page, GbId gizmo)
{
  append_part (self, page, _ ("Triggered by"),
               gb_wire_list_new (self->document, gizmo, GB_WIRES_INCOMING));
  append_part (self, page, _ ("Triggers"),
               gb_wire_list_new (self->document, gizmo, GB_WIRES_OUTGOING));
  append_part (self, page, _ ("Action lists"), gb_owned_lists_new (self->document, gizmo));
}

static void
append_command (GtkBox *page, const char *label, const char *action)
{
  gtk_box_append (page,
                  g_object_new (GTK_TYPE_BUTTON, "label", label, "name", action, "action-name",
                                action, "margin-top", 12, "focus-on-click", FALSE, NULL));
}

static void
describe_record (GbPropertyTable *self, GtkBox *page, GbId id)
{
  const GbRecord *record = gb_subject_watch (self->subject, id);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  /* Among gizmos of one kind the table stays where it is, so that they are easy to compare. */
  if (record->schema != self->shown)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->shown = record->schema;
  gtk_label_set_text (self->title, _ (record->schema->label));
  append_text (page, _ (record->schema->help), "help");
  if (gizmo != NULL && id != GB_ID_OUTER_WALLS)
    adw_bin_set_child (self->icon, gb_kind_icon_new (gb_gizmo_get_kind (gizmo), NULL, ICON_SIZE));
  if (gb_record_as_wire (record) != NULL)
    gtk_box_append (append_rows (page, NULL),
                    lock_in_play (self, gb_wire_row_new (self->document, id, TRUE)));

  for (GbSection section = 0; section < GB_N_SECTIONS && gb_record_as_wire (record) == NULL;
       section++) {
    /* Wires are wanted more often than the sections that follow. */
    if (section == GB_SECTION_MATERIAL && gizmo != NULL)
      append_behaviour (self, page, id);
    if (section == GB_SECTION_PLACE && gb_record_as_action_list (record) != NULL)
      append_part (self, page, _ ("Steps"), gb_step_list_new (self->document, id));
    append_section (self, page, record, section);
  }
  if (id == GB_ID_SETTINGS)
    append_command (page, _ ("Resources…"), "win.resources");
  if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
    append_command (page, _ ("Ungroup (Ctrl+Shift+G)"), "win.ungroup");
}

static void
describe_many (GbPropertyTable *self, GtkBox *page, guint count)
{
  g_autofree char *title = g_strdup_printf (ngettext ("%u selected", "%u selected", count), count);

  gtk_label_set_text (self->title, title);
  append_text (page, _ ("Select a single gizmo to see its properties"), "help");
  append_command (page, _ ("Group (Ctrl+G)"), "win.group");
}

static void
rebuild (GbPropertyTable *self)
{
  const GbIdSet *selection = gb_document_get_selection (self->document);
  guint count = gb_id_set_count (selection);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_scrolled_window_set_child (self->scroller, NULL);
  adw_bin_set_child (self->icon, NULL);
  if (count > 1)
    describe_many (self, page, count);
  else
    describe_record (self, page, count == 1 ? gb_id_set_get_single (selection) : GB_ID_SETTINGS);

  gtk_widget_set_visible (GTK_WIDGET (self->icon), adw_bin_get_child (self->icon) != NULL);
  gtk_widget_set_visible (self->commands, count > 0 && GB_IS_DOCUMENT (self->subject));
  gtk_widget_add_css_class (GTK_WIDGET (page), "page");
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (page));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                                    TRUE);
}

static void
gb_property_table_finalize (GObject *object)
{
  GbPropertyTable *self = GB_PROPERTY_TABLE (object);

  g_object_unref (self->subject);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_property_table_parent_class)->finalize (object);
}

static void
gb_property_table_class_init (GbPropertyTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_property_table_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/property-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, icon);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, title);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, commands);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, scroller);
}

static void
gb_property_table_init (GbPropertyTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_property_table_new (GbDocument *document, GbSubject *subject)
{
  GbPropertyTable *self = g_object_new (GB_TYPE_PROPERTY_TABLE, NULL);

  self->document = g_object_ref (document);
  self->subject = g_object_ref (subject);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (rebuild), self,
                           G_CONNECT_SWAPPED);
  rebuild (self);
  return GTK_WIDGET (self);
}
