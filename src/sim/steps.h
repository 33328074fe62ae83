/* What each step that holds no others does. */
#pragma once

#include "sim/state.h"

/* Where several steps run together, the later value here speaks for them all. */
typedef enum {
  GB_PROGRESS_DONE,
  GB_PROGRESS_WAITING, /* until the list is told of something */
  GB_PROGRESS_BUSY,
  GB_PROGRESS_STOPPED,
} GbProgress;

GbProgress gb_steps_run (GbWorld *world, const GbStepPlan *plan, GbStepRun *run);
