/* Plays the table game after game, with all that a play view keeps: input, picture and sound. */
#include "boards/shipped.h"
#include "desktop/input/game-input.h"
#include "desktop/sound/sound.h"
#include "play/clock.h"
#include "render/scene.h"

#include <malloc.h>

#define STEPS_PER_SECOND 10
#define STEPS_PER_FRAME 97

/* The inputs of a long game, and the sprites and glyphs that the first minutes did not need. A leak
 * of 40 bytes a second would be larger. */
#define SLACK_BYTES (128 << 10)

typedef struct {
  GbGame *game;
  GbGameInput *input;
  GbScene *scene;
  GbSound *sound;
  cairo_t *cr;
  GbView view;
  GRand *random;
  guint n_games;
} Session;

static void
on_ticked (GbGame *game, Session *session)
{
  gb_scene_note_tick (session->scene, gb_game_get_world (game));
  gb_sound_note_tick (session->sound, gb_game_get_world (game));
}

static void
play_a_step (Session *session, int step)
{
  gb_game_input_send (session->input, ' ', step % 30 < 10 ? GB_KEY_DOWN : GB_KEY_UP);
  gb_game_input_send (session->input,
                      g_rand_boolean (session->random) ? GB_KEY_ARROW_LEFT : GB_KEY_ARROW_RIGHT,
                      g_rand_boolean (session->random) ? GB_KEY_DOWN : GB_KEY_UP);
  fake_time += G_USEC_PER_SEC / STEPS_PER_SECOND;
  gb_game_catch_up (session->game);
  if (step % STEPS_PER_FRAME == 0)
    gb_scene_draw_run (session->scene, session->cr, &session->view, gb_theme_load ("neon", NULL),
                       gb_game_get_world (session->game), 1);
}

/* Returns the most heap that was in use as a game began. Caches fill and empty, so any one moment
 * would say little. */
static gsize
play (Session *session, int minutes)
{
  gsize most = 0;

  for (int step = 0; step < minutes * 60 * STEPS_PER_SECOND; step++) {
    play_a_step (session, step);
    if (gb_world_get_scoreboard (gb_game_get_world (session->game))->outcome == GB_OUTCOME_PLAYING)
      continue;
    session->n_games++;
    gb_game_restart (session->game);
    gb_sound_stop (session->sound);
    most = MAX (most, mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
  }
  return most;
}

static void
test_memory_is_flat (void)
{
  g_autoptr (GbGame) game =
    gb_game_new_for_world (test_start_shipped_board ("table.gb"), get_fake_time);
  g_autoptr (GbBoard) board = gb_board_copy (gb_world_get_board (gb_game_get_world (game)));
  g_autoptr (GbPlaces) places = gb_places_new (board);
  g_autoptr (GbScene) scene = gb_scene_new (board, places);
  g_autoptr (GbSound) sound = gb_sound_new_for_device (board, alcOpenDevice (NULL), NULL);
  g_autoptr (GbGameInput) input = gb_game_input_new (game);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GbView view = gb_view_fit (gb_settings_get_box (gb_board_get_settings (board)), 240, 400, 1, 0);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  Session session = { game, input, scene, sound, cairo_create (image), view, random };
  gsize settled, after_an_hour;

  g_signal_connect (game, "ticked", G_CALLBACK (on_ticked), &session);
  gb_game_input_set_listening (input, TRUE);
  play (&session, 45);
  settled = play (&session, 30);
  after_an_hour = play (&session, 60);

  g_test_message ("%u games; %zu KiB, then %zu KiB", session.n_games, settled >> 10,
                  after_an_hour >> 10);
  g_assert_cmpuint (after_an_hour, <=, settled + SLACK_BYTES);
  cairo_destroy (session.cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("ALSOFT_DRIVERS", "null", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/endurance/memory-is-flat-over-an-hour", test_memory_is_flat);
  return g_test_run ();
}
