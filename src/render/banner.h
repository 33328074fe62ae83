/* The line of text that an action list shows over the board. */
#pragma once

#include "render/stage.h"

/* Does nothing if none is showing. cr is in the view's logical pixels. */
void gb_banner_paint (cairo_t *cr, const GbStage *stage);
