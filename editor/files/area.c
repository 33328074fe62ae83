/* The commands about files and windows. */
#include "files/export.h"
#include "files/loading.h"
#include "files/saving.h"
#include "files/templates.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/warnings.h"

#include <glib/gi18n.h>

static GbEditorWindow *
get_window (GbWorkbench *bench)
{
  return GB_EDITOR_WINDOW (bench->window);
}

static void
start_board (GbWorkbench *bench)
{
  gb_templates_offer (get_window (bench));
}

static void
open_window (GbWorkbench *bench)
{
  gb_editor_window_open_another (get_window (bench));
}

static void
on_chosen_to_open (GtkWindow *window, const char *path)
{
  gb_loading_ask (GB_EDITOR_WINDOW (window), path);
}

static void
open_board (GbWorkbench *bench)
{
  gb_dialog_choose_to_open (bench->window, on_chosen_to_open);
}

static void
on_open_recent (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autofree char *path = gb_dialog_dup_path (file);

  gb_loading_ask (window, path);
}

static void
show_recent (GbWorkbench *bench)
{
  adw_split_button_popup (get_window (bench)->open_button);
}

static void
restore_drafts (GbWorkbench *bench)
{
  if (!gb_editor_window_offer_drafts (get_window (bench)))
    gb_workbench_toast (bench, "%s", _ ("There is no unsaved work to restore"));
}

static void
save (GbWorkbench *bench)
{
  gb_saving_save (get_window (bench));
}

static void
save_as (GbWorkbench *bench)
{
  gb_saving_save_as (get_window (bench));
}

static gboolean
has_file (GbWorkbench *bench)
{
  return gb_workbench_get_path (bench) != NULL;
}

static void
revert (GbWorkbench *bench)
{
  gb_saving_revert (get_window (bench));
}

static gboolean
has_warnings (GbWorkbench *bench)
{
  return has_file (bench) && gb_board_file_get_warnings (get_window (bench)->file) != NULL;
}

static void
show_warnings (GbWorkbench *bench)
{
  gb_warnings_show (bench->window, gb_workbench_get_path (bench),
                    gb_board_file_get_warnings (get_window (bench)->file));
}

static void
close_window (GbWorkbench *bench)
{
  gtk_window_close (bench->window);
}

static void
quit (GbWorkbench *bench)
{
  g_autoptr (GList) windows =
    g_list_copy (gtk_application_get_windows (gtk_window_get_application (bench->window)));

  for (GList *each = windows; each != NULL; each = each->next)
    gtk_window_close (each->data);
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  static const GActionEntry open_recent = { "open-recent", on_open_recent, "s" };

  if (change != GB_OPENED_BOARD)
    return;
  g_action_map_add_action_entries (G_ACTION_MAP (bench->window), &open_recent, 1, bench->window);
  gb_saving_attach (get_window (bench));
}

#define ALWAYS .modes = GB_IN_BOTH_MODES
#define EXPORT(target) GB_MENU_EXPORT, ALWAYS, .run_with = gb_export_start, .argument = (target)

static const GbEditorCommand commands[] = {
  { "new", N_ ("New Board…"), "<Control>n", GB_MENU_OPEN, start_board, ALWAYS },
  { "new-window", N_ ("New Window"), "<Control><Shift>n", GB_MENU_OPEN, open_window, ALWAYS },
  { "open", N_ ("Open…"), "<Control>o", GB_MENU_RECENT, open_board, ALWAYS },
  { "recent", N_ ("Recent Boards"), "<Control><Shift>o", GB_MENU_WINDOW, show_recent, ALWAYS },
  { "restore", N_ ("Restore Unsaved Work…"), NULL, GB_MENU_RECENT, restore_drafts, ALWAYS },
  { "revert", N_ ("Revert to Saved"), NULL, GB_MENU_RECENT, revert, has_file, ALWAYS },
  { "save", N_ ("Save"), "<Control>s", GB_MENU_SAVE, save, ALWAYS },
  { "save-as", N_ ("Save As…"), "<Control><Shift>s", GB_MENU_SAVE, save_as, ALWAYS },
  { "export-png", N_ ("Export as PNG…"), "<Control>e", EXPORT (GB_EXPORT_PNG) },
  { "export-svg", N_ ("Export as SVG…"), NULL, EXPORT (GB_EXPORT_SVG) },
  { "export-pdf", N_ ("Export as PDF…"), NULL, EXPORT (GB_EXPORT_PDF) },
  { "export-6170", N_ ("Export as 6.170 XML…"), NULL, EXPORT (GB_EXPORT_6170) },
  { "export-text", N_ ("Export as Text…"), NULL, EXPORT (GB_EXPORT_TEXT) },
  { "warnings", N_ ("Warnings About the File"), NULL, GB_MENU_WINDOW, show_warnings, has_warnings,
    ALWAYS },
  { "close", N_ ("Close Window"), "<Control>w", GB_MENU_WINDOW, close_window, ALWAYS },
  { "quit", N_ ("Quit"), "<Control>q", GB_MENU_WINDOW, quit, ALWAYS },
  { 0 },
};

const GbEditorArea gb_files_area = { commands, .attach = attach };
