/* Commands that add a check to the document from what a run has done. */
#pragma once

#include "area.h"

/* Whether an event is chosen that a check can watch. */
gboolean gb_playback_can_check_event (GbWorkbench *bench);

/* The argument is a GbExpectation. */
void gb_playback_add_check (GbWorkbench *bench, int expectation);
