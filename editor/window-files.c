/* Opening and saving, and the questions that guard unsaved work. */
#include "formats/save.h"
#include "kinds/kinds.h"
#include "widgets/dialogs/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

static void
set_file (GbEditorWindow *self, const char *path, gboolean may_overwrite)
{
  char *copy = g_strdup (path);

  g_free (self->path);
  self->path = copy;
  self->may_overwrite = may_overwrite;
}

void
gb_editor_window_open (GbEditorWindow *self, const char *path)
{
  g_autoptr (GbLoaded) loaded = gb_dialog_load (self->toasts, path);

  if (loaded == NULL)
    return;
  set_file (self, path, loaded->may_overwrite);
  gb_editor_window_set_board (self, loaded->board);
}

static void
write_to (GtkWindow *window, const char *path)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (!gb_save_file (gb_document_get_board (self->bench.document), path, &error)) {
    gb_dialog_show_error (window, _ ("Could Not Save the Board"), error);
    return;
  }
  set_file (self, path, TRUE);
  gb_document_mark_saved (self->bench.document);
  if (self->once_safe != NULL)
    self->once_safe (self);
}

static void
save_and_then (GbEditorWindow *self, gboolean ask_where, GbEditorStep next)
{
  self->once_safe = next;
  if (ask_where)
    gb_dialog_choose_destination (GTK_WINDOW (self), _ ("Save Board"),
                                  &(GbFileType){ N_ ("Gizmoball Boards"), "gb" }, self->path,
                                  write_to);
  else
    write_to (GTK_WINDOW (self), self->path);
}

static void
save (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  save_and_then (self, !self->may_overwrite, NULL);
}

static void
save_as (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  save_and_then (self, TRUE, NULL);
}

static void
on_unsaved_response (GbEditorWindow *self, const char *response, GtkWindow *dialog)
{
  /* The answer may close the window, and libadwaita 1.2 would go on using it. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "save"))
    save_and_then (self, !self->may_overwrite, self->once_safe);
  else if (g_str_equal (response, "discard"))
    self->once_safe (self);
}

static AdwMessageDialog *
new_question (GbEditorWindow *self, const char *heading, const char *body, GbEditorStep next)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));

  self->once_safe = next;
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_unsaved_response), self);
  return dialog;
}

static void
guard_unsaved_work (GbEditorWindow *self, GbEditorStep next)
{
  AdwMessageDialog *dialog;

  if (!gb_document_is_modified (self->bench.document)) {
    next (self);
    return;
  }
  dialog =
    new_question (self, _ ("Save Changes?"),
                  _ ("This board has changes that will be lost unless they are saved."), next);
  adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
start_afresh (GbEditorWindow *self)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();

  set_file (self, NULL, FALSE);
  gb_editor_window_set_board (self, empty);
}

static void
ask_new (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  guard_unsaved_work (self, start_afresh);
}

static void
on_chosen_to_open (GtkWindow *window, const char *path)
{
  gb_editor_window_open (GB_EDITOR_WINDOW (window), path);
}

static void
choose_and_open (GbEditorWindow *self)
{
  gb_dialog_choose_to_open (GTK_WINDOW (self), on_chosen_to_open);
}

static void
ask_open (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  guard_unsaved_work (self, choose_and_open);
}

static void
reopen (GbEditorWindow *self)
{
  gb_editor_window_open (self, self->path);
}

static void
ask_revert (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  gtk_window_present (GTK_WINDOW (new_question (
    self, _ ("Revert to Saved?"), _ ("The changes since the last save will be lost."), reopen)));
}

static void
destroy (GbEditorWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

void
gb_editor_window_ask_close (GbEditorWindow *self)
{
  guard_unsaved_work (self, destroy);
}

static gboolean
can_revert (GbWorkbench *bench)
{
  return gb_workbench_get_path (bench) != NULL && gb_document_is_modified (bench->document);
}

static void
close_window (GbWorkbench *bench)
{
  gtk_window_close (bench->window);
}

static const GbEditorCommand commands[] = {
  { "new", N_ ("New"), "<Control>n", GB_MENU_OPEN, ask_new, .modes = GB_IN_BOTH_MODES },
  { "open", N_ ("Open…"), "<Control>o", GB_MENU_OPEN, ask_open, .modes = GB_IN_BOTH_MODES },
  { "save", N_ ("Save"), "<Control>s", GB_MENU_SAVE, save, .modes = GB_IN_BOTH_MODES },
  { "save-as", N_ ("Save As…"), "<Control><Shift>s", GB_MENU_SAVE, save_as,
    .modes = GB_IN_BOTH_MODES },
  { "revert", N_ ("Revert to Saved…"), NULL, GB_MENU_SAVE, ask_revert, can_revert,
    .modes = GB_IN_BOTH_MODES },
  { "close", N_ ("Close Window"), "<Control>w|<Control>q", GB_MENU_NONE, close_window,
    .modes = GB_IN_BOTH_MODES },
  { 0 },
};

const GbEditorArea gb_files_area = { commands };
