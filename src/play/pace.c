#include "play/pace.h"

#include "model/limits.h"

#define MAX_BACKLOG_SECONDS 0.25

static double
count_ticks (const GbPace *pace, gint64 now)
{
  return (double) (now - pace->start) * pace->ticks_per_second / G_USEC_PER_SEC;
}

void
gb_pace_start (GbPace *pace, gint64 now, double speed)
{
  *pace = (GbPace){ .start = now, .ticks_per_second = speed * GB_TICKS_PER_SECOND };
}

gboolean
gb_pace_take_tick (GbPace *pace, gint64 now)
{
  gint64 ticks_due = (gint64) count_ticks (pace, now);
  gint64 max_backlog = (gint64) (MAX_BACKLOG_SECONDS * pace->ticks_per_second);

  if (pace->ticks_run >= ticks_due)
    return FALSE;
  pace->ticks_run = MAX (pace->ticks_run, ticks_due - max_backlog) + 1;
  return TRUE;
}

double
gb_pace_get_share (const GbPace *pace, gint64 now)
{
  double share = count_ticks (pace, now) - (double) pace->ticks_run;

  return CLAMP (share, 0, 1);
}
