/* What the editor adds to a game. */
#include "area.h"

#include "playback/watch.h"

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change == GB_ENTERED_PLAY)
    gb_watch_attach (bench->play_view, bench->document);
}

const GbEditorArea gb_playback_area = { .attach = attach };
