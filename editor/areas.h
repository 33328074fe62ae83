/* The tables of all the areas, joined. Each list ends with NULL. */
#pragma once

#include "area.h"

extern const GbEditorArea *const gb_areas[];

const GbEditorCommand *const *gb_areas_get_commands (void);
const GbSidePage *const *gb_areas_get_pages (void);

gboolean gb_workbench_is_in (GbWorkbench *bench, GbModes modes);
