#include "panels/rename-popover.h"

#include "panels/context-menu.h"
#include "panels/labels.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

typedef struct {
  GtkPopover *popover;
  GtkWidget *reason;
  GbRenameFunc rename;
} Renaming;

static void
on_activate (GtkEditable *entry, const Renaming *renaming)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (GError) error = NULL;

  if (renaming->rename (gtk_widget_get_parent (GTK_WIDGET (renaming->popover)), name, &error)) {
    gtk_popover_popdown (renaming->popover);
    return;
  }
  gtk_label_set_text (GTK_LABEL (renaming->reason), error->message);
  gtk_widget_set_visible (renaming->reason, TRUE);
}

void
gb_rename_popover_open (GtkWidget *page, GtkWidget *child, const char *name, GbRenameFunc rename)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "name", "new-name", "text", name, "width-chars", 20, NULL);
  Renaming *renaming = g_new (Renaming, 1);

  *renaming = (Renaming){ g_object_new (GTK_TYPE_POPOVER, "child", content, NULL),
                          gb_paragraph_new ("", "error"), rename };
  g_object_set (renaming->reason, "name", "reason", "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (content), entry);
  gtk_box_append (GTK_BOX (content), renaming->reason);
  gb_control_set_name (entry, _ ("New name"), NULL);
  g_object_set_data_full (G_OBJECT (entry), "renaming", renaming, g_free);
  g_signal_connect (entry, "activate", G_CALLBACK (on_activate), renaming);
  gb_popover_open_at (renaming->popover, page, child);
}
