/* Build mode's view of a document: shows it, and hands the pointer to the toolbox. */
#pragma once

#include "tools/toolbox.h"
#include "widgets/board-view.h"

#define GB_TYPE_CANVAS (gb_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GbCanvas, gb_canvas, GB, CANVAS, GbBoardView)

GbCanvas *gb_canvas_new (GbToolbox *toolbox);

/* Shows the reason in the footer for a few seconds. */
void gb_canvas_show_refusal (GbCanvas *self, const char *reason);
