#include "areas.h"

const GbEditorArea *const gb_areas[] = {
  &gb_files_area,  &gb_window_area,   &gb_selection_area, &gb_canvas_area,
  &gb_panels_area, &gb_playback_area, &gb_analysis_area,  NULL,
};

static void
turn_to_page (GbWorkbench *bench, int index)
{
  GtkWidget *content = gb_workbench_show_page (bench, gb_areas_get_pages ()[index]->name);

  gtk_window_set_focus (bench->window, NULL);
  if (!gtk_widget_grab_focus (content))
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

/* The pages of each mode are numbered in the order of their icons. */
static void
add_page_commands (GPtrArray *commands)
{
  const GbSidePage *const *pages = gb_areas_get_pages ();
  int n_in_build = 0, n_in_play = 0;

  for (int i = 0; pages[i] != NULL; i++) {
    GbEditorCommand *command = g_new (GbEditorCommand, 1);

    n_in_build += pages[i]->modes != GB_IN_PLAY;
    n_in_play += pages[i]->modes != GB_IN_BUILD;
    *command = (GbEditorCommand){
      g_strconcat (pages[i]->name, "-page", NULL),
      pages[i]->title,
      g_strdup_printf ("<Alt>%d", pages[i]->modes == GB_IN_PLAY ? n_in_play : n_in_build),
      GB_MENU_PAGES,
      .modes = pages[i]->modes,
      .run_with = turn_to_page,
      .argument = i,
    };
    g_ptr_array_add (commands, command);
  }
}

const GbEditorCommand *const *
gb_areas_get_commands (void)
{
  static GPtrArray *commands;

  if (commands == NULL) {
    commands = g_ptr_array_new_null_terminated (1, NULL, TRUE);
    for (const GbEditorArea *const *area = gb_areas; *area != NULL; area++)
      for (const GbEditorCommand *each = (*area)->commands; each && each->name != NULL; each++)
        g_ptr_array_add (commands, (gpointer) each);
    add_page_commands (commands);
  }
  return (const GbEditorCommand *const *) commands->pdata;
}

const GbSidePage *const *
gb_areas_get_pages (void)
{
  static GPtrArray *pages;

  if (pages == NULL) {
    pages = g_ptr_array_new_null_terminated (1, NULL, TRUE);
    for (const GbEditorArea *const *area = gb_areas; *area != NULL; area++)
      for (const GbSidePage *each = (*area)->pages; each && each->name != NULL; each++)
        g_ptr_array_add (pages, (gpointer) each);
  }
  return (const GbSidePage *const *) pages->pdata;
}

gboolean
gb_workbench_is_in (GbWorkbench *bench, GbModes modes)
{
  return modes != (bench->play_view != NULL ? GB_IN_BUILD : GB_IN_PLAY);
}
