#include "panels/owned-lists.h"

#include "edit/tree.h"
#include "model/step.h"
#include "panels/labels.h"

#include <glib/gi18n.h>

/* Any more are found by their badges. */
#define MAX_ROWS 100

struct _GbOwnedLists {
  AdwBin parent;

  GbDocument *document; /* the table that holds us holds it */
  GbId owner;
};

G_DEFINE_FINAL_TYPE (GbOwnedLists, gb_owned_lists, ADW_TYPE_BIN)

static GtkWidget *
new_row (const GbActionList *list)
{
  guint n_steps = list->steps->len;
  g_autofree char *note = g_strdup_printf (ngettext ("%u step", "%u steps", n_steps), n_steps);

  return g_object_new (GTK_TYPE_BUTTON, "child", gb_caption_new (list->gizmo.name, note),
                       "has-frame", FALSE, "action-target",
                       g_variant_new_uint32 (list->gizmo.record.id), "action-name", "lists.select",
                       NULL);
}

static void
rebuild (GbOwnedLists *self)
{
  const GbIndex *index = gb_document_get_index (self->document);
  g_autoptr (GbIdSet) lists = gb_id_set_new ();
  guint n_rows = 0;
  GtkBox *rows = gb_rows_new ();
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add List"), "has-frame", FALSE,
                                 "name", "add-list", "action-name", "win.add-list", NULL);

  gb_index_collect_lists (index, gb_board_get_gizmo (index->board, self->owner), lists);
  GB_ID_SET_FOR_EACH (id, lists)
    if (n_rows++ < MAX_ROWS)
      gtk_box_append (rows, new_row (gb_record_as_action_list (gb_board_get (index->board, id))));
  gtk_widget_add_css_class (add, "add");
  gtk_box_append (rows, add);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (rows));
}

static void
on_select (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gb_document_select_only (GB_OWNED_LISTS (widget)->document, g_variant_get_uint32 (parameter));
}

static void
on_document_changed (GbOwnedLists *self, const GbChange *change)
{
  if (gb_board_get (gb_document_get_board (self->document), self->owner) == NULL)
    return;
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (gb_record_as_action_list (edit->after != NULL ? edit->after : edit->before) != NULL) {
      rebuild (self);
      return;
    }
  }
}

static void
gb_owned_lists_class_init (GbOwnedListsClass *class)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "lists.select", "u", on_select);
}

static void
gb_owned_lists_init (GbOwnedLists *self)
{
}

GtkWidget *
gb_owned_lists_new (GbDocument *document, GbId owner)
{
  GbOwnedLists *self = g_object_new (GB_TYPE_OWNED_LISTS, NULL);

  self->document = document;
  self->owner = owner;
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  rebuild (self);
  return GTK_WIDGET (self);
}
