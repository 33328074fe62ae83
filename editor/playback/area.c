/* What the editor adds to a game. */
#include "playback/playback.h"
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
  { 0 },
};

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change != GB_ENTERED_PLAY)
    return;
  gb_transport_attach (bench);
  gb_play_view_add_scoreboard (bench->play_view);
  gb_watch_attach (bench->play_view, bench->document);
}

const GbEditorArea gb_playback_area = { commands, .attach = attach };
