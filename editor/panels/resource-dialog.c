#include "panels/resource-dialog.h"

#include "desktop/sound/sound.h"
#include "edit/commands.h"
#include "formats/files.h"
#include "panels/labels.h"
#include "panels/value-row.h"
#include "render/artwork.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

struct _GbResourceDialog {
  AdwWindow parent;

  AdwBin *slot;
  GtkLabel *reason;

  GbDocument *document;
  GbResourceType wanted; /* of the file that is being chosen */
};

G_DEFINE_FINAL_TYPE (GbResourceDialog, gb_resource_dialog, ADW_TYPE_WINDOW)

static const struct {
  const char *heading, *add;
} labels[GB_N_RESOURCE_TYPES] = {
  [GB_RESOURCE_IMAGE] = { N_ ("Images"), N_ ("Add Image…") },
  [GB_RESOURCE_SOUND] = { N_ ("Sounds"), N_ ("Add Sound…") },
  [GB_RESOURCE_FONT] = { N_ ("Fonts"), N_ ("Add Font…") },
};

static GtkWidget *
new_row (GbResourceDialog *self, const GbResource *resource)
{
  const GbRecord *record = &resource->record;
  g_autoptr (GbInspection) inspection =
    gb_inspection_new (self->document, record->id, GB_STEP_NONE);
  GtkWidget *row = gb_value_row_new (inspection, gb_schema_find (record->schema, "name"));
  GtkWidget *remove = gb_icon_button_new ("user-trash-symbolic", _ ("Remove"), "resources.remove");
  g_autofree char *size = g_format_size (g_bytes_get_size (resource->data));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "u", record->id);
  gb_value_row_make_list_item (GB_VALUE_ROW (row), size, remove);
  return row;
}

static GtkWidget *
new_section (GbResourceDialog *self, GbResourceType type)
{
  GtkBox *rows = gb_rows_new ();
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ (labels[type].add), "has-frame", FALSE,
                                 "name", gb_resource_schemas[type].tag, "action-target",
                                 g_variant_new_uint32 (type), "action-name", "resources.add", NULL);

  GB_BOARD_FOR_EACH (record, gb_document_get_board (self->document))
    if (record->schema == &gb_resource_schemas[type])
      gtk_box_append (rows, new_row (self, gb_record_as_resource (record)));
  gtk_widget_add_css_class (add, "add");
  gtk_box_append (rows, add);
  return GTK_WIDGET (rows);
}

static void
rebuild (GbResourceDialog *self)
{
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  for (GbResourceType type = 0; type < GB_N_RESOURCE_TYPES; type++) {
    gtk_box_append (page, gb_paragraph_new (_ (labels[type].heading), "section-heading"));
    gtk_box_append (page, new_section (self, type));
  }
  /* Or the focus would fall to the first name, where a stray key would replace it. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_bin_set_child (self->slot, GTK_WIDGET (page));
  gtk_widget_set_visible (GTK_WIDGET (self->reason), FALSE);
}

static gboolean
check_data (GbResourceType type, GBytes *data, GError **error)
{
  /* It has been cut short, and the document gives the true reason. */
  if (g_bytes_get_size (data) > GB_MAX_FILE_BYTES)
    return TRUE;
  return type == GB_RESOURCE_SOUND ? gb_sound_check (data, error)
                                   : gb_artwork_check (type, data, error);
}

static gboolean
add_file (GbResourceDialog *self, const char *path, GError **error)
{
  g_autoptr (GBytes) data = gb_read_file (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  char *extension = strrchr (name, '.');

  if (extension != NULL && extension != name)
    *extension = '\0';
  return data != NULL && check_data (self->wanted, data, error)
         && gb_document_add_resource (self->document, self->wanted, name, data, error);
}

static void
on_file_chosen (GtkWindow *window, const char *path)
{
  GbResourceDialog *self = GB_RESOURCE_DIALOG (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (add_file (self, path, &error)) {
    rebuild (self);
    return;
  }
  message = g_utf8_make_valid (error->message, -1);
  gtk_label_set_text (self->reason, message);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), TRUE);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbResourceDialog *self = GB_RESOURCE_DIALOG (widget);

  self->wanted = g_variant_get_uint32 (parameter);
  gb_dialog_choose_file (GTK_WINDOW (self), _ (gb_resource_schemas[self->wanted].label),
                         on_file_chosen);
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbResourceDialog *self = GB_RESOURCE_DIALOG (widget);
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (g_variant_get_uint32 (parameter));

  gb_document_delete (self->document, ids, NULL);
  rebuild (self);
}

/* Losing the focus enters a half-typed name. */
static gboolean
gb_resource_dialog_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (gb_resource_dialog_parent_class)->close_request (window);
}

static void
gb_resource_dialog_finalize (GObject *object)
{
  g_object_unref (GB_RESOURCE_DIALOG (object)->document);

  G_OBJECT_CLASS (gb_resource_dialog_parent_class)->finalize (object);
}

static void
gb_resource_dialog_class_init (GbResourceDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_resource_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = gb_resource_dialog_close_request;

  gtk_widget_class_install_action (widget_class, "resources.add", "u", on_add);
  gtk_widget_class_install_action (widget_class, "resources.remove", "u", on_remove);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/resource-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GbResourceDialog, slot);
  gtk_widget_class_bind_template_child (widget_class, GbResourceDialog, reason);
}

static void
gb_resource_dialog_init (GbResourceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gb_resource_dialog_show (GtkWindow *parent, GbDocument *document)
{
  GbResourceDialog *self = g_object_new (GB_TYPE_RESOURCE_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  rebuild (self);
  gtk_window_present (GTK_WINDOW (self));
}
