#include "files/loading.h"

#include "files/opening.h"
#include "files/recent.h"
#include "files/saving.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/progress.h"
#include "widgets/dialogs/warnings.h"

#include <glib/gi18n.h>

struct GbLoading {
  GbEditorWindow *window; /* NULL once it no longer waits */
  GbProgress *progress;
  char *path;     /* NULL for a draft */
  guint revision; /* of the board that the user was ready to give up */
};

void
gb_loading_cancel (GbEditorWindow *window)
{
  GbLoading *loading = g_steal_pointer (&window->loading);

  if (loading == NULL)
    return;
  loading->window = NULL;
  g_clear_pointer (&loading->progress, gb_progress_free);
}

static void
show_file (GbEditorWindow *window, GbBoardFile *file)
{
  const char *path = gb_board_file_get_origin (file)->path;
  GArray *warnings = gb_board_file_get_warnings (file);

  gb_editor_window_set_file (window, file);
  if (path != NULL)
    gb_recent_add (path);
  if (path != NULL && warnings != NULL)
    gb_editor_window_set_notice (window, gb_warnings_offer (window->toasts, path, warnings));
}

static void
show_failure (GbEditorWindow *window, const char *path, const GError *error)
{
  if (path != NULL && g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    gb_recent_remove (path);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gb_dialog_show_error (GTK_WINDOW (window), _ ("Could Not Open the Board"), error);
}

static gboolean
was_edited_meanwhile (GbDocument *document, const GbLoading *loading)
{
  return gb_document_is_lent (document)
         || (gb_document_is_modified (document)
             && gb_document_get_revision (document) != loading->revision);
}

static void
on_opened (GbBoardFile *file, const GError *error, gpointer data)
{
  g_autofree GbLoading *loading = data;
  g_autofree char *path = loading->path;
  GbEditorWindow *window = loading->window;

  if (window == NULL)
    return;
  gb_loading_cancel (window);
  if (file == NULL)
    show_failure (window, path, error);
  else if (was_edited_meanwhile (window->bench.document, loading))
    show_file (gb_editor_window_open_another (window), file);
  else
    show_file (window, file);
}

static void
on_progress (double share, gpointer loading)
{
  gb_progress_report (((GbLoading *) loading)->progress, share);
}

static GbLoadWatch
begin (GbEditorWindow *window, const char *path, const char *name)
{
  GbLoading *loading = g_new (GbLoading, 1);

  gb_loading_cancel (window);
  *loading = (GbLoading){ window, gb_progress_new (window->toasts, name), g_strdup (path),
                          gb_document_get_revision (window->bench.document) };
  window->loading = loading;
  return (GbLoadWatch){ gb_progress_get_cancellable (loading->progress), on_progress, loading };
}

void
gb_editor_window_open (GbEditorWindow *self, const char *path)
{
  gb_board_file_open (path, begin (self, path, path), on_opened);
}

void
gb_loading_restore (GbEditorWindow *window, GbBackup *backup)
{
  g_autofree char *name = gb_origin_dup_name (&backup->origin);

  gb_board_file_restore (backup, begin (window, NULL, name), on_opened);
}

static GtkWindow *
find_other_window (GbEditorWindow *window, const char *path)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  for (GList *each = gtk_application_get_windows (application); each != NULL; each = each->next)
    if (each->data != window && GB_IS_EDITOR_WINDOW (each->data)
        && g_strcmp0 (gb_workbench_get_path (gb_workbench_find (each->data)), path) == 0)
      return each->data;
  return NULL;
}

void
gb_loading_ask (GbEditorWindow *window, const char *path)
{
  GtkWindow *other = find_other_window (window, path);

  if (other != NULL)
    gtk_window_present (other);
  else
    gb_saving_guard (window, gb_editor_window_open, path);
}

static gboolean
on_dropped (GbEditorWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *each = files; each != NULL; each = each->next) {
    g_autofree char *path = gb_dialog_dup_path (each->data);

    gb_loading_ask (each == files ? window : gb_editor_window_open_another (window), path);
  }
  return files != NULL;
}

void
gb_loading_accept_drops (GbEditorWindow *window)
{
  GtkEventController *target =
    GTK_EVENT_CONTROLLER (gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  /* Or a text field would take the file's name. */
  gtk_event_controller_set_propagation_phase (target, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), target);
}
