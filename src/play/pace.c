#include "play/pace.h"

#include "model/limits.h"

#define MAX_BACKLOG_TICKS (GB_TICKS_PER_SECOND / 4)

void
gb_pace_start (GbPace *pace, gint64 now)
{
  *pace = (GbPace){ .start = now };
}

gboolean
gb_pace_take_tick (GbPace *pace, gint64 now)
{
  gint64 ticks_due = (now - pace->start) * GB_TICKS_PER_SECOND / G_USEC_PER_SEC;

  if (pace->ticks_run >= ticks_due)
    return FALSE;
  pace->ticks_run = MAX (pace->ticks_run, ticks_due - MAX_BACKLOG_TICKS) + 1;
  return TRUE;
}

double
gb_pace_get_share (const GbPace *pace, gint64 now)
{
  double share =
    (double) (now - pace->start) * GB_TICKS_PER_SECOND / G_USEC_PER_SEC - (double) pace->ticks_run;

  return CLAMP (share, 0, 1);
}
