#include "files/saving.h"

#include "edit-queue.h"
#include "files/loading.h"
#include "files/recent.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

static const GbFileType board_type = { N_ ("Gizmoball Boards"), "gb" };

static const GbOrigin *
get_origin (GbEditorWindow *window)
{
  return gb_board_file_get_origin (window->file);
}

static void
set_sequel (GbEditorWindow *window, GbSequelFunc sequel, const char *path)
{
  char *copy = g_strdup (path);

  /* A board that arrived in mid-question would get the answer that was meant for this one. */
  gb_loading_cancel (window);
  g_free (window->sequel_path);
  window->sequel_path = copy;
  window->sequel = sequel;
}

static void
run_sequel (GbEditorWindow *window)
{
  g_autofree char *path = g_steal_pointer (&window->sequel_path);
  GbSequelFunc sequel = window->sequel;

  window->sequel = NULL;
  sequel (window, path);
}

static void
on_place_chosen (GtkWindow *window, const char *path)
{
  gb_board_file_save (GB_EDITOR_WINDOW (window)->file, path, GB_SAVE_CAREFULLY);
}

static void
choose_place (GbEditorWindow *window)
{
  gb_dialog_choose_destination (GTK_WINDOW (window), _ ("Save Board"), &board_type,
                                get_origin (window)->path, on_place_chosen);
}

static void
save (GbEditorWindow *window)
{
  const char *path = gb_board_file_get_destination (window->file);

  if (path != NULL)
    gb_board_file_save (window->file, path, GB_SAVE_CAREFULLY);
  else
    choose_place (window);
}

void
gb_saving_save (GbEditorWindow *window)
{
  set_sequel (window, NULL, NULL);
  save (window);
}

void
gb_saving_save_as (GbEditorWindow *window)
{
  set_sequel (window, NULL, NULL);
  choose_place (window);
}

static void
on_answer (GbEditorWindow *window, const char *answer)
{
  if (g_str_equal (answer, "save"))
    save (window);
  else if (g_str_equal (answer, "save-as"))
    choose_place (window);
  else if (g_str_equal (answer, "overwrite"))
    gb_board_file_save (window->file, get_origin (window)->path, GB_SAVE_ANYWAY);
  else if (g_str_equal (answer, "discard") && window->sequel != NULL)
    run_sequel (window);
  else
    set_sequel (window, NULL, NULL);
}

static void
ask (GbEditorWindow *window, AdwMessageDialog *dialog)
{
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ask_about_changes (GbEditorWindow *window)
{
  g_autofree char *name = gb_origin_dup_name (get_origin (window));
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  AdwMessageDialog *dialog =
    gb_dialog_new_question (GTK_WINDOW (window), _ ("Save Changes?"), body, _ ("_Cancel"));

  gb_dialog_add_answer (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  gb_dialog_add_answer (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  ask (window, dialog);
}

static void
ask_about_conflict (GbEditorWindow *window)
{
  g_autofree char *name = gb_origin_dup_name (get_origin (window));
  g_autofree char *body = g_strdup_printf (
    _ ("Something else has changed “%s” since it was opened or saved here. Overwriting it loses "
       "those changes."),
    name);
  AdwMessageDialog *dialog =
    gb_dialog_new_question (GTK_WINDOW (window), _ ("The File Has Changed"), body, _ ("_Cancel"));

  gb_dialog_add_answer (dialog, "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
  gb_dialog_add_answer (dialog, "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  ask (window, dialog);
}

static void
ask_about_failure (GbEditorWindow *window, const GError *error)
{
  AdwMessageDialog *dialog = gb_dialog_new_question (
    GTK_WINDOW (window), _ ("Could Not Save the Board"), error->message, _ ("_Close"));

  gb_dialog_add_answer (dialog, "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  ask (window, dialog);
}

/* Edits that were made during a save, or are still being worked out, are asked about in their turn.
 */
static void
approach_sequel (GbWorkbench *bench)
{
  static const GbEditorCommand again = { .run = approach_sequel, .modes = GB_IN_BOTH_MODES };
  GbEditorWindow *window = GB_EDITOR_WINDOW (bench->window);

  if (window->sequel == NULL || gb_board_file_is_saving (window->file)
      || gb_workbench_queue_command (bench, &again))
    return;
  if (gb_document_is_modified (window->bench.document))
    ask_about_changes (window);
  else
    run_sequel (window);
}

void
gb_saving_guard (GbEditorWindow *window, GbSequelFunc sequel, const char *path)
{
  set_sequel (window, sequel, path);
  gb_workbench_settle (&window->bench);
  approach_sequel (&window->bench);
}

void
gb_saving_revert (GbEditorWindow *window)
{
  AdwMessageDialog *dialog;

  set_sequel (window, gb_editor_window_open, get_origin (window)->path);
  if (!gb_document_is_modified (window->bench.document) || gb_board_file_is_saving (window->file)) {
    approach_sequel (&window->bench);
    return;
  }
  dialog =
    gb_dialog_new_question (GTK_WINDOW (window), _ ("Revert to Saved?"),
                            _ ("Your changes since the last save will be lost."), _ ("_Cancel"));
  gb_dialog_add_answer (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  ask (window, dialog);
}

static void
on_saved (GbEditorWindow *window, const GError *error)
{
  if (error == NULL) {
    gb_recent_add (get_origin (window)->path);
    gb_editor_window_set_notice (window, NULL);
    approach_sequel (&window->bench);
  } else if (gb_board_file_is_saving (window->file)) {
    /* A later save is under way, and has the last word. */
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_conflict (window);
  } else {
    ask_about_failure (window, error);
  }
}

static void
on_outdated (GbEditorWindow *window)
{
  AdwToast *toast =
    g_object_new (ADW_TYPE_TOAST, "title", _ ("Something else has changed the file"),
                  "button-label", _ ("_Reload"), "action-name", "win.revert", "timeout", 0, NULL);

  adw_toast_overlay_add_toast (window->toasts, toast);
  gb_editor_window_set_notice (window, toast);
}

static void
on_draft_failed (GbEditorWindow *window, const GError *error)
{
  g_autofree char *reason = g_utf8_make_valid (error->message, -1);

  gb_workbench_toast (&window->bench, _ ("Save soon, as no draft can be kept: %s"), reason);
}

void
gb_saving_attach (GbEditorWindow *window)
{
  g_signal_connect_swapped (window->file, "saved", G_CALLBACK (on_saved), window);
  g_signal_connect_swapped (window->file, "outdated", G_CALLBACK (on_outdated), window);
  g_signal_connect_swapped (gb_board_file_get_autosave (window->file), "failed",
                            G_CALLBACK (on_draft_failed), window);
}
