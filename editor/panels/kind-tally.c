#include "panels/kind-tally.h"

#include "panels/kind-icon.h"
#include "widgets/flow-box.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define ICON_SIZE 18

static void
on_clicked (GObject *chip, GbDocument *document)
{
  const GbSchema *schema = g_object_get_data (chip, "schema");
  g_autoptr (GbIdSet) narrowed = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, gb_document_get_selection (document))
    if (gb_board_get (gb_document_get_board (document), id)->schema == schema)
      gb_id_set_add (narrowed, id);
  gb_document_select (document, narrowed);
}

static GtkWidget *
new_picture (const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);

  if (gizmo == NULL)
    return gtk_image_new_from_icon_name ("gb-wire-symbolic");
  return gb_kind_icon_new (gb_gizmo_get_kind (gizmo), NULL, ICON_SIZE);
}

static GtkWidget *
new_chip (GbDocument *document, const GbSample *sample)
{
  const GbSchema *schema = sample->first->schema;
  g_autofree char *count = g_strdup_printf ("%u", sample->count);
  /* Translators: a kind of gizmo, such as "Ball". */
  g_autofree char *help = g_strdup_printf (_ ("%s: select only these"), _ (schema->label));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                                  "tooltip-text", help, "focus-on-click", FALSE, NULL);
  g_autofree char *name = g_strconcat ("only-", schema->tag, NULL);

  gtk_box_append (GTK_BOX (content), new_picture (sample->first));
  gtk_box_append (GTK_BOX (content), gtk_label_new (count));
  gtk_widget_set_name (chip, name);
  gb_control_set_name (chip, help, NULL);
  g_object_set_data (G_OBJECT (chip), "schema", (gpointer) schema);
  g_signal_connect_object (chip, "clicked", G_CALLBACK (on_clicked), document, 0);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", FALSE, NULL);
}

GtkWidget *
gb_kind_tally_new (GbDocument *document, GbInspection *inspection)
{
  const GArray *samples = gb_inspection_get_samples (inspection);
  GtkWidget *tally = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "min-children-per-line", 3, "max-children-per-line", 5, NULL);

  for (guint i = 0; i < samples->len; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (tally),
                         new_chip (document, &g_array_index (samples, GbSample, i)));
  gtk_widget_add_css_class (tally, "tally");
  gb_flow_box_guard (GTK_FLOW_BOX (tally));
  return tally;
}
