/* Runs a board's checks. */
#pragma once

#include "model/change.h"
#include "model/check.h"
#include "sim/world.h"

#include <gio/gio.h>

typedef struct {
  const GbCheck *check;
  gboolean passed;
  guint64 ticks; /* that had run when it was decided */
  char *reason;  /* such as "Happened at 1.25 s", translated */
} GbVerdict;

/* An array of GbVerdict, in the order of the checks, which are the examiner's. That may be the
 * board itself. Safe on any thread. NULL if it is cancelled. */
GArray *gb_checks_run (const GbBoard *examiner, const GbBoard *board, GCancellable *cancellable);

guint gb_verdicts_count_failures (const GArray *verdicts);

/* If so, the board runs as it did before. */
gboolean gb_change_touches_only_checks (const GbChange *change);

/* Its name or, if it has none, what it expects as a translated sentence. */
char *gb_check_get_title (const GbCheck *check);
