/* What the areas may ask of the window. */
#include "areas.h"
#include "window-private.h"

static GbEditorWindow *
get_window (GbWorkbench *bench)
{
  return GB_EDITOR_WINDOW (bench->window);
}

GbWorkbench *
gb_workbench_find (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW));

  while (window != NULL && !GB_IS_EDITOR_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return window != NULL ? &GB_EDITOR_WINDOW (window)->bench : NULL;
}

GbWorkbench *
gb_workbench_find_open (GtkWindow *window)
{
  return gtk_widget_get_visible (GTK_WIDGET (window)) ? gb_workbench_find (GTK_WIDGET (window))
                                                      : NULL;
}

const char *
gb_workbench_get_path (GbWorkbench *bench)
{
  return gb_board_file_get_origin (get_window (bench)->file)->path;
}

void
gb_workbench_toast (GbWorkbench *bench, const char *format, ...)
{
  g_autofree char *text = NULL, *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  markup = g_markup_escape_text (text, -1);
  adw_toast_overlay_add_toast (get_window (bench)->toasts, adw_toast_new (markup));
}

void
gb_workbench_refuse (GbWorkbench *bench, const GError *error)
{
  if (error == NULL)
    return;
  if (bench->play_view == NULL)
    gb_canvas_show_refusal (bench->canvas, error->message);
  else
    gb_workbench_toast (bench, "%s", error->message);
}

void
gb_workbench_focus_board (GbWorkbench *bench)
{
  gtk_widget_grab_focus (bench->play_view != NULL ? GTK_WIDGET (bench->play_view)
                                                  : GTK_WIDGET (bench->canvas));
}

void
gb_workbench_settle (GbWorkbench *bench)
{
  gb_workbench_focus_board (bench);
  gb_toolbox_cancel (bench->toolbox);
}

static const GbSidePage *
find_page (const char *name)
{
  for (const GbSidePage *const *page = gb_areas_get_pages (); *page != NULL; page++)
    if (g_str_equal ((*page)->name, name))
      return *page;
  g_error ("No area has a page named %s", name);
}

GtkWidget *
gb_workbench_show_page (GbWorkbench *bench, const char *name)
{
  const GbSidePage *page = find_page (name);
  GbSidePane *pane = get_window (bench)->start_pane;

  if (page->modes == GB_IN_BUILD)
    gb_workbench_leave_play (bench);
  g_return_val_if_fail (gb_workbench_is_in (bench, page->modes), NULL);

  gtk_widget_set_visible (GTK_WIDGET (pane), TRUE);
  gb_workbench_update_commands (bench);
  return gb_side_pane_show_page (pane, page);
}

void
gb_workbench_set_badge (GbWorkbench *bench, const char *page, guint count, gboolean is_urgent)
{
  if (bench->document != NULL)
    gb_side_pane_set_badge (get_window (bench)->start_pane, find_page (page), count, is_urgent);
}

void
gb_workbench_set_inspector (GbWorkbench *bench, GtkWidget *inspector)
{
  adw_bin_set_child (get_window (bench)->end_pane, inspector);
}

gboolean
gb_workbench_has_selection (GbWorkbench *bench)
{
  return gb_id_set_count (gb_document_get_selection (bench->document)) > 0;
}

gboolean
gb_workbench_has_gizmo_selected (GbWorkbench *bench)
{
  return gb_id_set_count (gb_document_get_selection (bench->document)) > 1
         || gb_workbench_has_one_gizmo (bench);
}

gboolean
gb_workbench_has_one_gizmo (GbWorkbench *bench)
{
  return gb_document_get_selected_gizmo (bench->document) != NULL;
}
