#include "playback/playback.h"

GbPlayView *
gb_playback_new_view (const GbBoard *board)
{
  g_autoptr (GbGame) game = gb_game_new (board, g_get_monotonic_time);

  gb_game_keep_history (game);
  return gb_play_view_new_for_game (game);
}

void
gb_playback_show_run (GbWorkbench *bench, const GbInputs *inputs, guint64 from_ticks,
                      guint64 end_ticks)
{
  GbGame *game;

  /* A game that is under way may be of the board as it was before an edit. */
  gb_workbench_set_playing (bench, FALSE);
  gb_workbench_set_playing (bench, TRUE);
  game = gb_playback_get_game (bench);
  gb_game_replay (game, inputs, end_ticks, GB_REPLAY_TAKE_OVER);
  gb_game_seek (game, from_ticks);
  gb_game_set_paused (game, from_ticks >= end_ticks);
}
