/* Offers back the drafts that editors have left behind, one question each. */
#include "files/loading.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define DRAFTS "abandoned-drafts"

static void offer_latest (GbEditorWindow *window, GPtrArray *drafts);

static gboolean
has_room_for (GbEditorWindow *window, const GbBackup *draft)
{
  const char *path = gb_workbench_get_path (&window->bench);

  return !gb_editor_window_is_busy (window) && !gb_document_is_modified (window->bench.document)
         && (path == NULL || g_strcmp0 (path, draft->origin.path) == 0);
}

static void
on_answer (GbEditorWindow *window, const char *answer, GObject *dialog)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (dialog, DRAFTS);
  g_autoptr (GbBackup) draft = g_ptr_array_steal_index (drafts, drafts->len - 1);

  if (g_str_equal (answer, "discard")) {
    gb_backup_erase (draft);
  } else if (g_str_equal (answer, "restore")) {
    GbEditorWindow *target =
      has_room_for (window, draft) ? window : gb_editor_window_open_another (window);

    gb_loading_restore (target, g_steal_pointer (&draft));
  }
  offer_latest (window, drafts);
}

static char *
describe (const GbBackup *draft)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (draft->seconds);
  /* Translators: a date and a time, as for g_date_time_format(). */
  g_autofree char *when = g_date_time_format (moment, _ ("%-d %B %Y at %H:%M"));
  g_autofree char *name = gb_origin_dup_name (&draft->origin);

  return g_strdup_printf (_ ("The editor stopped before “%s” was saved. There is a draft from %s."),
                          name, when);
}

static void
offer_latest (GbEditorWindow *window, GPtrArray *drafts)
{
  g_autofree char *body = NULL;
  AdwMessageDialog *dialog;

  if (drafts->len == 0)
    return;
  body = describe (drafts->pdata[drafts->len - 1]);
  dialog =
    gb_dialog_new_question (GTK_WINDOW (window), _ ("Restore Unsaved Work?"), body, _ ("_Not Now"));
  gb_dialog_add_answer (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  gb_dialog_add_answer (dialog, "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), DRAFTS, g_ptr_array_ref (drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

gboolean
gb_editor_window_offer_drafts (GbEditorWindow *self)
{
  g_autoptr (GPtrArray) drafts = gb_backup_claim_abandoned ();

  offer_latest (self, drafts);
  return drafts->len > 0;
}
