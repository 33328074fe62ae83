/* The panel beside a game: its score, the balls that are left and the keys, or a replay's progress.
 */
#pragma once

#include "opening.h"
#include "widgets/play-view.h"

#define GB_TYPE_BACKGLASS (gb_backglass_get_type ())
G_DECLARE_FINAL_TYPE (GbBackglass, gb_backglass, GB, BACKGLASS, GtkBox)

GtkWidget *gb_backglass_new (const GbOpened *opened, GbPlayView *view);
