#include "areas.h"

const GbEditorArea *const gb_areas[] = {
  &gb_files_area,  &gb_window_area,   &gb_selection_area, &gb_canvas_area,
  &gb_panels_area, &gb_playback_area, &gb_analysis_area,  NULL,
};

const GbEditorCommand *const *
gb_areas_get_commands (void)
{
  static GPtrArray *commands;

  if (commands == NULL) {
    commands = g_ptr_array_new_null_terminated (1, NULL, TRUE);
    for (const GbEditorArea *const *area = gb_areas; *area != NULL; area++)
      for (const GbEditorCommand *each = (*area)->commands; each && each->name != NULL; each++)
        g_ptr_array_add (commands, (gpointer) each);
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
