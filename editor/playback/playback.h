/* What the rest of the editor, and the parts of this area, ask of Play mode. */
#pragma once

#include "area.h"

/* The editor must be in Play. */
static inline GbGame *
gb_playback_get_game (GbWorkbench *bench)
{
  return gb_play_view_get_game (bench->play_view);
}

/* Enters Play: at once, or on a large board when another thread has compiled it. */
void gb_playback_start (GbWorkbench *bench);

/* The same with a run of the document's board, which it plays from one moment to another, where it
 * pauses. The user can scrub all of it, and take over. Copies the inputs. */
void gb_playback_show_run (GbWorkbench *bench, const GbInputs *inputs, guint64 from_ticks,
                           guint64 end_ticks);
