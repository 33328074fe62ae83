/* Commands that save and open what a run did. Each asks for a file and then works on another
 * thread, since hashing a large board or running it again takes a while. */
#pragma once

#include "area.h"

void gb_playback_save_replay (GbWorkbench *bench);
void gb_playback_open_replay (GbWorkbench *bench);

/* That of the ball on the Plot page, over the whole timeline. */
void gb_playback_export_motion (GbWorkbench *bench);
