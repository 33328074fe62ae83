/* What many runs of a board have in common, with varied launches and an automatic player. The
 * result follows from the board, the number of runs, their length and the seed, whatever the
 * threads. */
#pragma once

#include "analysis/tiling.h"
#include "model/board.h"
#include "model/input.h"
#include "model/limits.h"

#include <gio/gio.h>

#define GB_MAX_SURVEY_RUNS 100000

typedef struct {
  guint n_runs;
  double seconds;
  guint64 seed;
  guint n_threads; /* 0 for one on each core */
} GbSurveyPlan;

#define GB_SURVEY_PLAN_USUAL ((GbSurveyPlan){ .n_runs = 1000, .seconds = 60, .seed = 1 })

/* A place where a ball comes to rest for good, and is not meant to. */
typedef struct {
  GbVec position;
  double share; /* of the runs that leave a ball there */

  /* The first such run, and when its ball arrives. */
  GbInputs *inputs;
  guint64 ticks;
} GbTrap;

/* Long enough after its ball has arrived to see that it stays. */
static inline guint64
gb_trap_get_end_ticks (const GbTrap *trap)
{
  return trap->ticks + gb_seconds_to_ticks (5);
}

/* A cell of the board in which balls drain. */
typedef struct {
  GbVec position;
  double share; /* of all that drain */
} GbDrain;

#define GB_SPREAD_BARS 20

typedef struct {
  guint64 count; /* the rest are 0 if this is */
  double least, lower_quartile, median, upper_quartile, most;
  guint64 bars[GB_SPREAD_BARS]; /* counts, in equal steps from the least to the most */
} GbSpread;

typedef struct {
  GbSurveyPlan plan;
  GbTiling heat_tiling;
  guint *heat;           /* by tile: how often a ball in play was seen there */
  GArray *traps;         /* of GbTrap, the commonest first */
  GArray *drains;        /* of GbDrain, likewise */
  GPtrArray *unreached;  /* of GbGizmo: those that balls could meet, and none did */
  GbSpread ball_seconds; /* from a ball's start to its drain */
  GbSpread score;
} GbSurvey;

/* Blocks while its threads work, and gives NULL if it is cancelled. They add each finished run to
 * n_done, which may be NULL, atomically. */
GbSurvey *gb_survey_run (const GbBoard *board, GbSurveyPlan plan, int *n_done,
                         GCancellable *cancellable);
void gb_survey_free (GbSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbSurvey, gb_survey_free)
