#include "files/export.h"

#include "formats/save.h"
#include "render/picture.h"
#include "slow-work.h"
#include "widgets/appearance.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define WAITING "waiting-export"

typedef struct {
  GbFileType type;
  GbFormat format;
  GbPictureFormat picture;
  int longer_side; /* of a picture, in pixels or points; 0 for a board */
} Target;

static const Target targets[] = {
  [GB_EXPORT_6170] = { { N_ ("6.170 XML Boards"), "xml" }, GB_FORMAT_6170 },
  [GB_EXPORT_TEXT] = { { N_ ("Text Boards"), "txt" }, GB_FORMAT_TEXT },
  [GB_EXPORT_PNG] = { { N_ ("PNG Pictures"), "png" }, .picture = GB_PICTURE_PNG, 2048 },
  [GB_EXPORT_SVG] = { { N_ ("SVG Pictures"), "svg" }, .picture = GB_PICTURE_SVG, 1000 },
  [GB_EXPORT_PDF] = { { N_ ("PDF Documents"), "pdf" }, .picture = GB_PICTURE_PDF, 792 },
};

typedef struct {
  GWeakRef window;
  const Target *target;
  GbBoard *board;
  GbWorld *world; /* NULL in Build, until the worker makes one */
  const GbTheme *theme;

  GBytes *bytes;
  GPtrArray *losses;
  char *path;
  GError *error;
} Export;

static void
free_export (Export *export)
{
  g_weak_ref_clear (&export->window);
  gb_board_free (export->board);
  g_clear_pointer (&export->world, gb_world_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_ptr_array_unref (export->losses);
  g_free (export->path);
  g_clear_error (&export->error);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, free_export)

static void
encode_board (gpointer data)
{
  Export *export = data;

  export->bytes =
    gb_save_to_bytes (export->board, export->target->format, export->losses, &export->error);
}

static void
encode_picture (Export *export)
{
  if (export->world == NULL)
    export->world = gb_world_new (export->board);
  export->bytes = gb_picture_encode (export->world, export->theme, export->target->picture,
                                     export->target->longer_side, &export->error);
}

static void
write_file (gpointer data)
{
  Export *export = data;

  if (export->bytes == NULL)
    encode_picture (export);
  if (export->bytes != NULL)
    gb_save_bytes_to_file (export->bytes, export->path, &export->error);
}

static void
report (gpointer data)
{
  g_autoptr (Export) export = data;
  g_autoptr (GtkWindow) window = g_weak_ref_get (&export->window);

  if (export->error != NULL && window == NULL) {
    g_printerr ("%s\n", export->error->message);
  } else if (export->error != NULL) {
    gb_dialog_show_error (window, _ ("Could Not Export the Board"), export->error);
  } else if (window != NULL) {
    g_autofree char *name = g_filename_display_basename (export->path);

    gb_workbench_toast (gb_workbench_find (GTK_WIDGET (window)), _ ("Exported “%s”"), name);
  }
}

static void
on_place_chosen (GtkWindow *window, const char *path)
{
  Export *export = g_object_steal_data (G_OBJECT (window), WAITING);
  GbWorkbench *bench = gb_workbench_find (GTK_WIDGET (window));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  if (export == NULL)
    return;
  export->path = g_strdup (path);
  if (g_strcmp0 (path, gb_workbench_get_path (bench)) != 0) {
    gb_workbench_work (bench, title, write_file, report, export);
    return;
  }
  g_set_error_literal (&export->error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                       _ ("That is the board’s own file. Export it under another name."));
  report (export);
}

static void
choose_place (GtkWindow *window)
{
  const Export *export = g_object_get_data (G_OBJECT (window), WAITING);

  if (export != NULL)
    gb_dialog_choose_destination (window, _ ("Export Board"), &export->target->type,
                                  gb_workbench_get_path (gb_workbench_find (GTK_WIDGET (window))),
                                  on_place_chosen);
}

static GtkWidget *
new_loss_list (const GPtrArray *losses)
{
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (list), "rows");
  for (guint i = 0; i < losses->len; i++)
    gtk_box_append (list, g_object_new (GTK_TYPE_LABEL, "name", "loss", "label", losses->pdata[i],
                                        "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                        PANGO_WRAP_WORD_CHAR, NULL));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       260, "width-request", 420, NULL);
}

static void
ask_about_losses (GtkWindow *window, const GPtrArray *losses)
{
  AdwMessageDialog *dialog = gb_dialog_new_question (
    window, _ ("This Format Cannot Hold Everything"),
    _ ("The exported file will differ in these ways. Your own board stays as it is."),
    _ ("_Cancel"));

  adw_message_dialog_set_extra_child (dialog, new_loss_list (losses));
  gb_dialog_add_answer (dialog, "export", _ ("_Export Anyway…"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (choose_place), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ask (gpointer data)
{
  Export *export = data;
  g_autoptr (GtkWindow) window = g_weak_ref_get (&export->window);

  if (export->error != NULL || window == NULL) {
    report (export);
    return;
  }
  g_object_set_data_full (G_OBJECT (window), WAITING, export, (GDestroyNotify) free_export);
  if (export->losses->len > 0)
    ask_about_losses (window, export->losses);
  else
    choose_place (window);
}

void
gb_export_start (GbWorkbench *bench, int target)
{
  Export *export = g_new0 (Export, 1);

  g_weak_ref_init (&export->window, bench->window);
  export->target = &targets[target];
  export->board = gb_board_copy (gb_document_get_board (bench->document));
  export->losses = g_ptr_array_new_with_free_func (g_free);
  if (export->target->longer_side == 0) {
    gb_workbench_work (bench, _ ("Converting the board"), encode_board, ask, export);
    return;
  }
  export->theme = gb_appearance_get_theme ();
  if (bench->play_view != NULL)
    export->world = gb_world_copy (gb_game_get_world (gb_play_view_get_game (bench->play_view)));
  ask (export);
}
