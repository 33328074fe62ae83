/* What the rest of the editor, and the parts of this area, ask of Play mode. */
#pragma once

#include "area.h"

/* Starts a game that keeps its history. */
GbPlayView *gb_playback_new_view (const GbBoard *board);

/* The editor must be in Play. */
static inline GbGame *
gb_playback_get_game (GbWorkbench *bench)
{
  return gb_play_view_get_game (bench->play_view);
}

/* Enters Play with a run of the document's board, and plays it from one moment to another, where it
 * pauses. The user can scrub all of it, and take over. Copies the inputs. */
void gb_playback_show_run (GbWorkbench *bench, const GbInputs *inputs, guint64 from_ticks,
                           guint64 end_ticks);
