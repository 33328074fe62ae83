#include "selection/stamp-dialog.h"

#include "edit/clip.h"
#include "edit/stamps.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define MAX_NAME_CHARACTERS 60

typedef struct {
  GbBoard *clip;
  GbCanvas *canvas;
  AdwMessageDialog *dialog;
  GtkEditable *entry;
  GtkLabel *fault;
} Naming;

static void
naming_free (Naming *naming)
{
  g_object_unref (naming->canvas);
  gb_board_free (naming->clip);
  g_free (naming);
}

static void
check_name (Naming *naming)
{
  const char *name = gtk_editable_get_text (naming->entry);
  g_autoptr (GError) error = NULL;
  gboolean is_free = gb_stamps_check_name (gb_stamps_get_default (), name, &error);

  adw_message_dialog_set_response_enabled (naming->dialog, "save", is_free);
  gtk_entry_set_activates_default (GTK_ENTRY (naming->entry), is_free);
  gtk_label_set_text (naming->fault, is_free ? "" : error->message);
  gtk_widget_set_visible (GTK_WIDGET (naming->fault), !is_free && *name != '\0');
}

static void
on_saved (GObject *stamps, GAsyncResult *result, gpointer data)
{
  g_autoptr (GbCanvas) canvas = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = gb_stamps_add_finish (GB_STAMPS (stamps), result, &error);
  GbWorkbench *bench = gb_workbench_find (GTK_WIDGET (canvas));

  if (!saved)
    gb_dialog_show_error (bench != NULL ? bench->window : NULL, _ ("Could Not Save the Stamp"),
                          error);
  else if (bench != NULL)
    gb_workbench_toast (bench, "%s", _ ("The stamp is in the palette"));
}

static void
save (Naming *naming)
{
  gb_stamps_add_async (gb_stamps_get_default (), gtk_editable_get_text (naming->entry),
                       naming->clip, on_saved, g_object_ref (naming->canvas));
}

void
gb_stamp_dialog_show (GbWorkbench *bench)
{
  Naming *naming = g_new (Naming, 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  *naming = (Naming){
    gb_clip_new (gb_document_get_index (bench->document),
                 gb_document_get_selection (bench->document)),
    g_object_ref (bench->canvas),
    gb_dialog_new_question (bench->window, _ ("Save as Stamp"),
                            _ ("It joins the palette, with its wires and keys."), _ ("_Cancel")),
    g_object_new (GTK_TYPE_ENTRY, "name", "stamp-name", "placeholder-text", _ ("Name"),
                  "max-length", MAX_NAME_CHARACTERS, NULL),
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL),
  };
  g_object_set_data_full (G_OBJECT (naming->dialog), "naming", naming,
                          (GDestroyNotify) naming_free);
  gb_control_set_name (naming->entry, _ ("Name"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (naming->fault), "error");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (naming->entry));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (naming->fault));
  adw_message_dialog_set_extra_child (naming->dialog, box);
  gb_dialog_add_answer (naming->dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (naming->entry, "changed", G_CALLBACK (check_name), naming);
  g_signal_connect_swapped (naming->dialog, "response::save", G_CALLBACK (save), naming);
  check_name (naming);
  gtk_window_present (GTK_WINDOW (naming->dialog));
  gtk_widget_grab_focus (GTK_WIDGET (naming->entry));
}
