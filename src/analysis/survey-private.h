/* What the files of the survey share. */
#pragma once

#include "analysis/autoplayer.h"
#include "analysis/survey.h"

/* Balls are looked at this often. */
#define GB_LOOK_TICKS 4

typedef struct {
  GbVec position;
  guint64 ticks; /* when it arrived */
} GbRest;

typedef struct {
  double score;
  GArray *rests;    /* of GbRest; NULL if no ball was trapped */
  GbInputs *inputs; /* likewise */
} GbRunResult;

/* Each run has a result of its own, and adds to the counts atomically. Sums of whole numbers do not
 * depend on their order, so neither does the survey. */
typedef struct {
  GbSurveyPlan plan;
  const GbWorld *start;
  const GbPlaybook *playbook;
  GCancellable *cancellable;
  int next_run;
  int *n_done;

  GbRunResult *results;
  GbTiling heat_tiling, cell_tiling;
  guint *heat;      /* by tile of the first */
  guint *drains;    /* by tile of the second */
  int *reached;     /* by id */
  guint *lifetimes; /* of drained balls, by their number of looks */
  guint n_lifetimes;
} GbTally;

void gb_tally_add_run (GbTally *tally, guint number);

/* Takes the heat. */
GbSurvey *gb_tally_summarize (GbTally *tally);
