#include "panels/property-table.h"

#include "area.h"
#include "panels/kind-icon.h"
#include "panels/kind-tally.h"
#include "panels/labels.h"
#include "panels/owned-lists.h"
#include "panels/selection-bar.h"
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
  AdwBin *commands;
  GtkViewport *viewport;
  GtkWidget *keep;

  GbDocument *document;
  GbGame *game;          /* NULL in Build */
  const GbSchema *shown; /* of the record that was last described; NULL for many */
  guint idle;            /* that will describe a new selection */

  /* While many are shown. */
  GbInspection *many;
  GPtrArray *shared; /* the properties that have rows */
  AdwBin *tally;
};

G_DEFINE_FINAL_TYPE (GbPropertyTable, gb_property_table, GTK_TYPE_BOX)

/* The first section needs no heading. */
static const char *const section_labels[GB_N_SECTIONS] = {
  [GB_SECTION_PLACE] = N_ ("Place and size"),
  [GB_SECTION_MOTION] = N_ ("Motion"),
  [GB_SECTION_RULES] = N_ ("Rules"),
  [GB_SECTION_MATERIAL] = N_ ("Material"),
  /* Translators: a noun: appearance. */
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
append_section (GtkBox *page, GbInspection *inspection, const GPtrArray *properties,
                GbSection section)
{
  GtkBox *rows = NULL;

  for (guint i = 0; i < properties->len; i++) {
    const GbProperty *property = properties->pdata[i];

    if (property->section != section)
      continue;
    if (rows == NULL)
      rows = append_rows (page, section_labels[section]);
    gtk_box_append (rows, gb_value_row_new (inspection, property));
  }
}

static GtkWidget *
lock_in_play (GbPropertyTable *self, GtkWidget *widget)
{
  gtk_widget_set_sensitive (widget, self->game == NULL);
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
  /* Translators: a verb, above the list of what this gizmo sets off. */
  append_part (self, page, _ ("Triggers"),
               gb_wire_list_new (self->document, gizmo, GB_WIRES_OUTGOING));
  append_part (self, page, _ ("Action lists"), gb_owned_lists_new (self->document, gizmo));
}

static void
append_command (GtkBox *page, const char *label, const char *command)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "margin-top", 12, NULL);

  gb_command_bind_button (command, button);
  gtk_box_append (page, button);
}

static void
forget_many (GbPropertyTable *self)
{
  g_clear_object (&self->many);
  g_clear_pointer (&self->shared, g_ptr_array_unref);
}

/* Among gizmos of one kind the table stays where it is, so that they are easy to compare. */
static GtkBox *
new_page (GbPropertyTable *self, const GbSchema *schema)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (schema != self->shown)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);
  self->shown = schema;
  forget_many (self);
  gtk_widget_add_css_class (page, "page");
  gtk_viewport_set_child (self->viewport, page);
  return GTK_BOX (page);
}

static void
show_header (GbPropertyTable *self, const char *title, const GbGizmo *gizmo)
{
  gboolean has_icon = gizmo != NULL && gizmo->record.id != GB_ID_OUTER_WALLS;

  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), has_icon);
  if (has_icon)
    adw_bin_set_child (self->icon, gb_kind_icon_new (gb_gizmo_get_kind (gizmo), NULL, ICON_SIZE));
}

static GbInspection *
inspect (GbPropertyTable *self, GbId id)
{
  return self->game != NULL ? gb_inspection_new_live (self->document, self->game, id)
                            : gb_inspection_new (self->document, id, GB_STEP_NONE);
}

static void
append_values (GbPropertyTable *self, GtkBox *page, const GbRecord *record)
{
  g_autoptr (GbInspection) inspection = inspect (self, record->id);
  g_autoptr (GPtrArray) properties = g_ptr_array_new ();

  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (property->type != GB_VALUE_STEPS)
      g_ptr_array_add (properties, (gpointer) property);
  for (GbSection section = 0; section < GB_N_SECTIONS; section++) {
    /* Wires are wanted more often than the sections that follow. */
    if (section == GB_SECTION_MATERIAL && gb_record_as_gizmo (record) != NULL)
      append_behaviour (self, page, record->id);
    if (section == GB_SECTION_PLACE && gb_record_as_action_list (record) != NULL)
      append_part (self, page, _ ("Steps"), gb_step_list_new (self->document, record->id));
    append_section (page, inspection, properties, section);
  }
}

static void
describe_record (GbPropertyTable *self, GbId id)
{
  const GbRecord *record = gb_board_get (gb_document_get_board (self->document), id);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  GtkBox *page = new_page (self, record->schema);

  show_header (self, _ (record->schema->label), gizmo);
  append_text (page, _ (record->schema->help), "help");

  /* A game does not know of a record that was added after it began. */
  if (self->game != NULL && gb_subject_watch (GB_SUBJECT (self->game), id) == NULL)
    return;
  if (gb_record_as_wire (record) != NULL)
    gtk_box_append (append_rows (page, NULL),
                    lock_in_play (self, gb_wire_row_new (self->document, id, TRUE)));
  else
    append_values (self, page, record);
  if (id == GB_ID_SETTINGS)
    append_command (page, _ ("Resources…"), "resources");
  if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
    append_command (page, _ ("Ungroup"), "ungroup");
}

static void
make_page_for_many (GbPropertyTable *self, GbInspection *many, GPtrArray *shared)
{
  GtkBox *page = new_page (self, NULL);

  self->many = g_object_ref (many);
  self->shared = g_ptr_array_ref (shared);
  self->tally = ADW_BIN (adw_bin_new ());
  gtk_box_append (page, GTK_WIDGET (self->tally));
  if (self->game == NULL)
    gtk_box_append (append_rows (page, N_ ("Arrange")), gb_arrange_bar_new ());
  for (GbSection section = 0; section < GB_N_SECTIONS; section++)
    append_section (page, many, shared, section);
}

static gboolean
are_same (const GPtrArray *a, const GPtrArray *b)
{
  return a != NULL && a->len == b->len
         && (a->len == 0 || memcmp (a->pdata, b->pdata, a->len * sizeof (gpointer)) == 0);
}

/* A growing rubber band seldom needs other rows, so they are kept. Not while the focus is in them,
 * or what is being typed would go to other gizmos. */
static void
describe_many (GbPropertyTable *self, const GbIdSet *ids)
{
  guint count = gb_id_set_count (ids);
  g_autofree char *title = g_strdup_printf (ngettext ("%u selected", "%u selected", count), count);
  g_autoptr (GbInspection) many = NULL;
  g_autoptr (GPtrArray) shared = NULL;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->viewport)) != NULL)
    forget_many (self);
  many = self->many != NULL ? g_object_ref (self->many) : inspect (self, GB_ID_NONE);
  gb_inspection_set_ids (many, ids);
  shared = gb_inspection_list_shared (many);
  if (!are_same (self->shared, shared))
    make_page_for_many (self, many, shared);
  show_header (self, title, NULL);
  adw_bin_set_child (self->tally, gb_kind_tally_new (self->document, many));
}

static void
describe_selection (GbPropertyTable *self)
{
  const GbIdSet *selection = gb_document_get_selection (self->document);
  guint count = gb_id_set_count (selection);

  if (count > 1)
    describe_many (self, selection);
  else
    describe_record (self, count == 1 ? gb_id_set_get_single (selection) : GB_ID_SETTINGS);
  gtk_widget_set_visible (GTK_WIDGET (self->commands), count > 0 && self->game == NULL);
}

static gboolean
on_idle (gpointer data)
{
  GB_PROPERTY_TABLE (data)->idle = 0;
  describe_selection (data);
  return G_SOURCE_REMOVE;
}

/* The rows are replaced once the command that selected is over, since they may enter a value. */
static void
on_selection_changed (GbPropertyTable *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

/* Mirroring makes a left flipper a right one. */
static void
on_document_changed (GbPropertyTable *self, const GbChange *change)
{
  for (guint i = 0; i < gb_change_get_length (change) && self->idle == 0; i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->before != NULL && edit->after != NULL && edit->before->schema != edit->after->schema)
      on_selection_changed (self);
  }
}

static void
gb_property_table_dispose (GObject *object)
{
  GbPropertyTable *self = GB_PROPERTY_TABLE (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  forget_many (self);

  G_OBJECT_CLASS (gb_property_table_parent_class)->dispose (object);
}

static void
gb_property_table_finalize (GObject *object)
{
  GbPropertyTable *self = GB_PROPERTY_TABLE (object);

  g_clear_object (&self->game);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_property_table_parent_class)->finalize (object);
}

static void
gb_property_table_class_init (GbPropertyTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_property_table_dispose;
  G_OBJECT_CLASS (class)->finalize = gb_property_table_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/property-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, icon);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, title);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, commands);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, viewport);
  gtk_widget_class_bind_template_child (widget_class, GbPropertyTable, keep);
}

static void
gb_property_table_init (GbPropertyTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->commands, gb_selection_bar_new ());
  gb_command_bind_button ("keep-moment", self->keep);
}

GtkWidget *
gb_property_table_new (GbDocument *document, GbGame *game)
{
  GbPropertyTable *self = g_object_new (GB_TYPE_PROPERTY_TABLE, NULL);

  self->document = g_object_ref (document);
  g_set_object (&self->game, game);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->keep, game != NULL);
  describe_selection (self);
  return GTK_WIDGET (self);
}
