/* The effects. A note reads: start, pitch, decay, gain, bend. */
#include "compose.h"

/* Plays the pitches one after another, up to a 0, and lets the last ring twice as long. */
static void
add_run (Track track, const Timbre *timbre, double step, double decay, const int *pitches)
{
  for (int i = 0; pitches[i] != 0; i++)
    add_note (track, timbre,
              (Note){ i * step, pitches[i], pitches[i + 1] != 0 ? decay : 2 * decay, 1 });
}

static void
add_chord (Track track, double at, double decay, const int *pitches)
{
  for (int i = 0; pitches[i] != 0; i++)
    add_note (track, &keys, (Note){ at + 0.012 * i, pitches[i], decay, 0.5 });
}

#define PITCHES(...) ((const int[]){ __VA_ARGS__, 0 })

/* A coil slamming its plunger home. */
static void
add_solenoid (Track track, double pitch)
{
  add_note (track, &thump, (Note){ 0, pitch, 0.16, 1, 14 });
  add_note (track, &wood, (Note){ 0.008, pitch + 19, 0.07, 0.6 });
  add_hiss (track, 0, (Note){ 0, 98, 0.04, 0.7 });
}

static void
make_knock (Track track)
{
  add_note (track, &wood, (Note){ 0, 60, 0.09, 1, 2 });
  add_hiss (track, 0, (Note){ 0, 90, 0.025, 0.8 });
}

static void
make_click (Track track)
{
  add_note (track, &steel, (Note){ 0, 98, 0.04, 1 });
  add_note (track, &wood, (Note){ 0, 81, 0.025, 0.5 });
}

static void
make_rubber (Track track)
{
  add_note (track, &thump, (Note){ 0, 52, 0.13, 1, 7 });
  add_hiss (track, 0, (Note){ 0, 76, 0.03, 0.8 });
}

static void
make_ping (Track track)
{
  add_note (track, &marimba, (Note){ 0, 72, 0.45, 1 });
  add_note (track, &bell, (Note){ 0, 84, 0.25, 0.2 });
}

static void
make_flipper_up (Track track)
{
  add_solenoid (track, 45);
}

static void
make_flipper_down (Track track)
{
  add_note (track, &wood, (Note){ 0.03, 55, 0.07, 1, 3 });
  add_hiss (track, 0.3, (Note){ 0, 86, 0.05, 0.8 });
}

static void
make_pop (Track track)
{
  add_solenoid (track, 48);
  add_note (track, &bell, (Note){ 0.005, 72, 0.7, 0.7 });
  add_note (track, &bell, (Note){ 0.005, 84, 0.4, 0.3 });
}

static void
make_sling (Track track)
{
  add_solenoid (track, 50);
  add_note (track, &keys, (Note){ 0, 67, 0.3, 0.6, -7 });
}

static void
make_pull (Track track)
{
  for (int i = 0; i < 7; i++)
    add_note (track, &wood, (Note){ 0.055 * i, 67 + 1.5 * i, 0.035, 1 - 0.08 * i });
}

static void
make_launch (Track track)
{
  add_solenoid (track, 43);
  add_note (track, &keys, (Note){ 0.01, 72, 0.6, 0.4, -17 });
  add_hiss (track, 0.3, (Note){ 0, 96, 0.6, 2.5, -24 });
}

static void
make_drop (Track track)
{
  add_note (track, &wood, (Note){ 0, 67, 0.06, 1 });
  add_note (track, &thump, (Note){ 0.05, 50, 0.12, 0.8, 9 });
  add_note (track, &bell, (Note){ 0.02, 79, 0.5, 0.45 });
}

static void
make_latch (Track track)
{
  add_note (track, &wood, (Note){ 0, 64, 0.05, 0.7 });
  add_note (track, &wood, (Note){ 0.045, 72, 0.06, 1 });
}

static void
make_tick (Track track)
{
  add_note (track, &wood, (Note){ 0, 84, 0.035, 1 });
}

static void
make_chime (Track track)
{
  add_run (track, &bell, 0.06, 0.3, PITCHES (79, 84));
}

static void
make_capture (Track track)
{
  add_note (track, &thump, (Note){ 0, 48, 0.25, 1, 16 });
  add_note (track, &wood, (Note){ 0.09, 57, 0.06, 0.4 });
  add_note (track, &wood, (Note){ 0.15, 60, 0.05, 0.2 });
}

static void
make_whoosh (Track track)
{
  add_hiss (track, 0.5, (Note){ 0, 91, 0.9, 1, -30 });
}

static void
make_warp (Track track)
{
  add_note (track, &keys, (Note){ 0, 84, 0.45, 1, -24 });
  add_echoes (track, 0.07, 0.45);
}

static void
make_shatter (Track track)
{
  add_hiss (track, 0, (Note){ 0, 100, 0.16, 1.5, 8 });
  add_run (track, &marimba, 0.028, 0.14, PITCHES (84, 91, 96));
}

static void
make_drain (Track track)
{
  add_note (track, &thump, (Note){ 0, 45, 0.55, 1, 22 });
  add_hiss (track, 0.1, (Note){ 0, 60, 0.35, 2, 20 });
}

static void
make_nudge (Track track)
{
  add_note (track, &thump, (Note){ 0, 40, 0.22, 1, 6 });
  add_hiss (track, 0.1, (Note){ 0, 64, 0.14, 2.5 });
}

static void
make_start (Track track)
{
  add_run (track, &bell, 0.09, 0.55, PITCHES (67, 72, 76, 79, 84));
  add_chord (track, 0.36, 1.3, PITCHES (60, 64, 67));
  add_echoes (track, 0.18, 0.2);
}

static void
make_award (Track track)
{
  add_run (track, &bell, 0.07, 0.4, PITCHES (76, 81, 88));
  add_echoes (track, 0.14, 0.25);
}

static void
make_fanfare (Track track)
{
  add_run (track, &reed, 0.1, 0.45, PITCHES (67, 67, 72, 76, 72, 76, 79));
  add_chord (track, 0.6, 1.3, PITCHES (60, 64, 72, 84));
  add_echoes (track, 0.2, 0.2);
}

static void
make_warning (Track track)
{
  add_run (track, &reed, 0.14, 0.2, PITCHES (65, 65));
}

static void
make_tilt (Track track)
{
  add_note (track, &reed, (Note){ 0, 45, 1.4, 1, 5 });
  add_note (track, &reed, (Note){ 0, 51, 1.4, 0.8, 5 });
}

static void
make_ball_lost (Track track)
{
  add_run (track, &keys, 0.15, 0.55, PITCHES (69, 64, 60, 57));
}

static void
make_win (Track track)
{
  add_run (track, &bell, 0.1, 0.6, PITCHES (72, 76, 79, 84, 81, 84, 86, 88));
  add_chord (track, 0, 0.9, PITCHES (53, 60, 69));
  add_chord (track, 0.7, 1.6, PITCHES (48, 60, 67, 76));
  add_echoes (track, 0.15, 0.2);
}

static void
make_game_over (Track track)
{
  add_run (track, &bell, 0.24, 0.8, PITCHES (76, 74, 72, 71, 69));
  add_chord (track, 0.48, 0.9, PITCHES (52, 56, 62));
  add_chord (track, 0.96, 1.9, PITCHES (45, 57, 60, 64));
}

void
compose_noise (Track track, GbNoise noise)
{
  static void (*const recipes[GB_N_NOISES]) (Track track) = {
    [GB_NOISE_KNOCK] = make_knock,
    [GB_NOISE_CLICK] = make_click,
    [GB_NOISE_RUBBER] = make_rubber,
    [GB_NOISE_PING] = make_ping,
    [GB_NOISE_FLIPPER_UP] = make_flipper_up,
    [GB_NOISE_FLIPPER_DOWN] = make_flipper_down,
    [GB_NOISE_POP] = make_pop,
    [GB_NOISE_SLING] = make_sling,
    [GB_NOISE_PULL] = make_pull,
    [GB_NOISE_LAUNCH] = make_launch,
    [GB_NOISE_DROP] = make_drop,
    [GB_NOISE_LATCH] = make_latch,
    [GB_NOISE_TICK] = make_tick,
    [GB_NOISE_CHIME] = make_chime,
    [GB_NOISE_CAPTURE] = make_capture,
    [GB_NOISE_WHOOSH] = make_whoosh,
    [GB_NOISE_WARP] = make_warp,
    [GB_NOISE_SHATTER] = make_shatter,
    [GB_NOISE_DRAIN] = make_drain,
    [GB_NOISE_NUDGE] = make_nudge,
    [GB_NOISE_START] = make_start,
    [GB_NOISE_AWARD] = make_award,
    [GB_NOISE_FANFARE] = make_fanfare,
    [GB_NOISE_WARNING] = make_warning,
    [GB_NOISE_TILT] = make_tilt,
    [GB_NOISE_BALL_LOST] = make_ball_lost,
    [GB_NOISE_WIN] = make_win,
    [GB_NOISE_GAME_OVER] = make_game_over,
  };

  recipes[noise](track);
}
