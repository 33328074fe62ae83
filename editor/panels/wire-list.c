#include "panels/wire-list.h"

#include "panels/labels.h"
#include "panels/wire-row.h"

#include <glib/gi18n.h>

/* A gizmo can have thousands of wires, and selecting it must stay quick. */
#define ROWS_AT_A_TIME 20

struct _GbWireList {
  AdwBin parent;

  GbDocument *document; /* the table that holds us holds it */
  GbId gizmo;
  GbWireDirection direction;
  guint max_rows;
};

G_DEFINE_FINAL_TYPE (GbWireList, gb_wire_list, ADW_TYPE_BIN)

static gboolean
belongs (GbWireList *self, const GbRecord *record)
{
  const GbWire *wire = gb_record_as_wire (record);

  return wire != NULL
         && self->gizmo
              == (self->direction == GB_WIRES_INCOMING ? wire->target : wire->source.gizmo);
}

static GtkWidget *
new_placeholder (GbWireDirection direction)
{
  GtkWidget *label =
    gtk_label_new (direction == GB_WIRES_INCOMING ? _ ("No key or gizmo") : _ ("No gizmo"));

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_widget_add_css_class (label, "dim-label");
  return label;
}

static void
rebuild (GbWireList *self)
{
  const GbIndex *index = gb_document_get_index (self->document);
  GtkBox *rows = gb_rows_new ();
  g_autoptr (GbIdSet) wires = gb_id_set_new ();
  guint n_wires = 0;

  gb_index_collect_wires (index, self->gizmo, wires);
  GB_ID_SET_FOR_EACH (id, wires)
    if (belongs (self, gb_board_get (index->board, id)) && n_wires++ < self->max_rows)
      gtk_box_append (rows, gb_wire_row_new (self->document, id, FALSE));

  if (n_wires == 0)
    gtk_box_append (rows, new_placeholder (self->direction));
  if (n_wires > self->max_rows)
    gtk_box_append (rows, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show More"), "has-frame",
                                        FALSE, "action-name", "wires.show-more", NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (rows));
}

static void
on_show_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GB_WIRE_LIST (widget)->max_rows *= 2;
  rebuild (GB_WIRE_LIST (widget));
}

static void
on_document_changed (GbWireList *self, const GbChange *change)
{
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (belongs (self, edit->before) != belongs (self, edit->after)) {
      rebuild (self);
      return;
    }
  }
}

static void
gb_wire_list_class_init (GbWireListClass *class)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "wires.show-more", NULL, on_show_more);
}

static void
gb_wire_list_init (GbWireList *self)
{
  self->max_rows = ROWS_AT_A_TIME;
}

GtkWidget *
gb_wire_list_new (GbDocument *document, GbId gizmo, GbWireDirection direction)
{
  GbWireList *self = g_object_new (GB_TYPE_WIRE_LIST, NULL);

  self->document = document;
  self->gizmo = gizmo;
  self->direction = direction;
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  rebuild (self);
  return GTK_WIDGET (self);
}
