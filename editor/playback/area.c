/* What the editor adds to a game. */
#include "model/check.h"
#include "playback/add-check.h"
#include "playback/events-page.h"
#include "playback/motion-marks.h"
#include "playback/playback.h"
#include "playback/plot-page.h"
#include "playback/run-files.h"
#include "playback/speeds.h"
#include "playback/transport.h"
#include "playback/watch.h"

#include <glib/gi18n.h>

/* Whoever plays on wants the board to have the keys, wherever they were last used. */
static void
toggle_pause (GbWorkbench *bench)
{
  GbGame *game = gb_playback_get_game (bench);

  gb_game_set_paused (game, !gb_game_get_paused (game));
  if (!gb_game_get_paused (game))
    gb_workbench_focus_board (bench);
}

static void
step (GbWorkbench *bench)
{
  gb_game_step (gb_playback_get_game (bench));
}

static void
step_back (GbWorkbench *bench)
{
  gb_game_step_back (gb_playback_get_game (bench));
}

static void
go_to_start (GbWorkbench *bench)
{
  gb_game_seek (gb_playback_get_game (bench), 0);
}

static void
go_to_end (GbWorkbench *bench)
{
  gb_game_seek (gb_playback_get_game (bench), G_MAXUINT64);
}

static void
change_speed (GbWorkbench *bench, int notches)
{
  GbGame *game = gb_playback_get_game (bench);
  int index = (int) gb_speeds_find (game) + notches;

  gb_game_set_speed (game, gb_speeds[CLAMP (index, 0, (int) G_N_ELEMENTS (gb_speeds) - 1)]);
}

static void
take_over (GbWorkbench *bench)
{
  gb_game_take_over (gb_playback_get_game (bench));
  gb_workbench_focus_board (bench);
}

static void
restart (GbWorkbench *bench)
{
  gb_game_restart (gb_playback_get_game (bench));
  gb_workbench_focus_board (bench);
}

static void
toggle_overlay (GbWorkbench *bench, int overlay)
{
  gb_motion_overlay_set_shown (overlay, !gb_motion_overlay_is_shown (overlay));
}

static gboolean
shows_arrows (GbWorkbench *bench)
{
  return gb_motion_overlay_is_shown (GB_OVERLAY_ARROWS);
}

static gboolean
shows_trails (GbWorkbench *bench)
{
  return gb_motion_overlay_is_shown (GB_OVERLAY_TRAILS);
}

static const GbEditorCommand commands[] = {
  { "pause", N_ ("Pause or Resume"), "p|Pause", GB_MENU_PLAY, toggle_pause, .modes = GB_IN_PLAY },
  { "step", N_ ("Step Forward"), "period", GB_MENU_PLAY, step, .modes = GB_IN_PLAY },
  { "step-back", N_ ("Step Back"), "comma", GB_MENU_PLAY, step_back, .modes = GB_IN_PLAY },
  { "go-to-start", N_ ("Go to Start of Run"), "Home", GB_MENU_PLAY, go_to_start,
    .modes = GB_IN_PLAY },
  { "go-to-end", N_ ("Go to End of Run"), "End", GB_MENU_PLAY, go_to_end, .modes = GB_IN_PLAY },
  { "slower", N_ ("Play Slower"), "bracketleft", GB_MENU_PLAY, .modes = GB_IN_PLAY,
    .run_with = change_speed, .argument = -1 },
  { "faster", N_ ("Play Faster"), "bracketright", GB_MENU_PLAY, .modes = GB_IN_PLAY,
    .run_with = change_speed, .argument = 1 },
  { "take-over", N_ ("Take Over from Here"), "<Control>t", GB_MENU_PLAY, take_over,
    .modes = GB_IN_PLAY },
  { "restart", N_ ("Restart"), "<Control>r", GB_MENU_PLAY, restart, .modes = GB_IN_PLAY },

  { "open-replay", N_ ("Open Replay…"), NULL, GB_MENU_REPLAY, gb_playback_open_replay,
    .modes = GB_IN_BOTH_MODES },
  { "save-replay", N_ ("Save Replay…"), NULL, GB_MENU_REPLAY, gb_playback_save_replay,
    .modes = GB_IN_PLAY },
  { "export-motion", N_ ("Export Ball’s Motion…"), NULL, GB_MENU_REPLAY, gb_playback_export_motion,
    .modes = GB_IN_PLAY },

  { "check-event", N_ ("Check That the Event Happens"), NULL, GB_MENU_ANALYSIS,
    .is_available = gb_playback_can_check_event, .modes = GB_IN_PLAY,
    .run_with = gb_playback_add_check, .argument = GB_EXPECT_EVENT },
  { "check-no-event", N_ ("Check That the Event Never Happens"), NULL, GB_MENU_ANALYSIS,
    .is_available = gb_playback_can_check_event, .modes = GB_IN_PLAY,
    .run_with = gb_playback_add_check, .argument = GB_EXPECT_NO_EVENT },
  { "check-score", N_ ("Check That the Score Is Reached"), NULL, GB_MENU_ANALYSIS,
    .modes = GB_IN_PLAY, .run_with = gb_playback_add_check, .argument = GB_EXPECT_SCORE },

  { "show-arrows", N_ ("Show Velocity Arrows"), NULL, GB_MENU_OVERLAYS, .is_on = shows_arrows,
    .modes = GB_IN_PLAY, .run_with = toggle_overlay, .argument = GB_OVERLAY_ARROWS },
  { "show-trails", N_ ("Show Trails"), NULL, GB_MENU_OVERLAYS, .is_on = shows_trails,
    .modes = GB_IN_PLAY, .run_with = toggle_overlay, .argument = GB_OVERLAY_TRAILS },
  { 0 },
};

static const GbSidePage pages[] = {
  { "events", N_ ("Events"), "gb-events-symbolic", GB_IN_PLAY, gb_events_page_new },
  /* Translators: a noun: a chart. */
  { "plot", N_ ("Plot"), "gb-plot-symbolic", GB_IN_PLAY, gb_plot_page_new },
  { 0 },
};

static const GbGestureHelp gestures[] = {
  { N_ ("Watch a gizmo or plot a ball"), N_ ("Click it"), NULL, GB_IN_PLAY },
  /* Translators: “Scrub” is to move to and fro through a recording. */
  { N_ ("Scrub"), N_ ("Drag along the timeline or the plot"), NULL, GB_IN_PLAY },
  { 0 },
};

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change != GB_ENTERED_PLAY)
    return;
  gb_transport_attach (bench);
  gb_play_view_add_scoreboard (bench->play_view);
  gb_motion_marks_attach (bench);
  gb_watch_attach (bench->play_view, bench->document);
}

const GbEditorArea gb_playback_area = { commands, pages, gestures, attach };
