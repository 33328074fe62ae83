/* Writes the board in another format or as a picture, and leaves its own file alone. */
#pragma once

#include "area.h"

typedef enum {
  GB_EXPORT_6170,
  GB_EXPORT_TEXT,
  GB_EXPORT_PNG,
  GB_EXPORT_SVG,
  GB_EXPORT_PDF,
} GbExportTarget;

/* Says what the target cannot hold, asks where, and writes on another thread. In Play a picture
 * shows the present moment. */
void gb_export_start (GbWorkbench *bench, int target);
