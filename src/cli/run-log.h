/* The tables that "gizmoball run" writes as a world runs. */
#pragma once

#include "sim/world.h"

typedef struct GbRunLog GbRunLog;

/* Borrows the world. Either path may be NULL. The trace has rows at every multiple of its period,
 * to the nearest tick. */
GbRunLog *gb_run_log_open (const GbWorld *world, const char *trace_path, double period_seconds,
                           const char *events_path, GError **error);
void gb_run_log_free (GbRunLog *log);

/* Call it before the first tick and after each one. */
gboolean gb_run_log_note (GbRunLog *log, GError **error);

gboolean gb_run_log_flush (GbRunLog *log, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbRunLog, gb_run_log_free)
