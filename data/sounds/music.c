/* Sixteen easy bars that loop. A note reads: start, pitch, decay, gain, bend, pan. */
#include "compose.h"

/* At 105 beats a minute, an eighth note is a whole number of frames. */
#define EIGHTH_FRAMES 12600
#define EIGHTH ((double) EIGHTH_FRAMES / RATE)
#define SWING (0.12 * EIGHTH)

typedef struct {
  int root;
  int voices[4];
} Chord;

static const Chord a_minor = { 45, { 57, 60, 64, 67 } }, f_major = { 41, { 57, 60, 64, 65 } },
                   c_major = { 48, { 55, 60, 62, 64 } }, g_major = { 43, { 55, 59, 62, 67 } },
                   d_minor = { 50, { 57, 60, 62, 65 } }, e_minor = { 40, { 55, 59, 62, 64 } };

typedef struct {
  const Chord *chord;
  int tune[8]; /* by eighths; 0 lets the last note ring */
} Bar;

/* clang-format off */
static const Bar bars[] = {
  { &a_minor, { 76,  0,  0, 79, 81,  0, 79, 76 } },
  { &f_major, {  0,  0, 72,  0, 74, 76,  0,  0 } },
  { &c_major, { 76,  0,  0, 79, 84,  0, 81, 79 } },
  { &g_major, {  0,  0, 74,  0,  0,  0,  0,  0 } },
  { &a_minor, { 76,  0,  0, 79, 81,  0, 79, 76 } },
  { &f_major, {  0,  0, 72,  0, 74, 76,  0, 72 } },
  { &d_minor, { 74,  0,  0, 77, 76,  0, 74, 72 } },
  { &g_major, { 74,  0,  0,  0,  0,  0, 76, 79 } },
  { &f_major, { 81,  0,  0, 84,  0,  0, 81,  0 } },
  { &g_major, { 79,  0,  0, 74,  0,  0, 76, 79 } },
  { &e_minor, { 83,  0,  0, 79,  0,  0, 76,  0 } },
  { &a_minor, { 81,  0,  0,  0,  0,  0, 79, 76 } },
  { &d_minor, { 77,  0,  0, 81,  0,  0, 84,  0 } },
  { &g_major, { 83,  0, 81,  0, 79,  0, 74,  0 } },
  { &c_major, { 76,  0,  0, 72,  0,  0,  0,  0 } },
  { &e_minor, {  0,  0,  0,  0, 71,  0, 74,  0 } },
};
/* clang-format on */

static double
get_time (int bar, int eighth)
{
  return (8 * bar + eighth) * EIGHTH + eighth % 2 * SWING;
}

static void
add_lead (Track track, int bar)
{
  static const int arpeggio[] = { 0, 2, 1, 3, 2, 1, 3, 2 };

  for (int eighth = 0; eighth < 8; eighth++) {
    double at = get_time (bar, eighth), accent = eighth % 3 == 0 ? 1 : 0.75;

    if (bars[bar].tune[eighth] != 0)
      add_note (track, &bell, (Note){ at, bars[bar].tune[eighth], 1.7, 0.3 * accent, 0, -0.15 });
    if (bar >= 4)
      add_note (
        track, &marimba,
        (Note){ at, bars[bar].chord->voices[arpeggio[eighth]] + 12, 0.4, 0.11 * accent, 0, 0.5 });
  }
}

static void
add_harmony (Track track, int bar)
{
  const Chord *chord = bars[bar].chord;

  for (int i = 0; i < 4; i++) {
    double pan = 0.4 * (i - 1.5), strum = 0.008 * i;

    add_note (track, &pad, (Note){ get_time (bar, 0), chord->voices[i], 4.5, 0.17, 0, pan });
    add_note (track, &keys,
              (Note){ get_time (bar, 2) + strum, chord->voices[i], 1.1, 0.09, 0, -pan });
    add_note (track, &keys,
              (Note){ get_time (bar, 5) + strum, chord->voices[i], 1.5, 0.08, 0, -pan });
  }
  add_note (track, &bass, (Note){ get_time (bar, 0), chord->root, 1.6, 0.36 });
  add_note (track, &bass, (Note){ get_time (bar, 3), chord->root, 1.0, 0.28 });
  add_note (track, &bass, (Note){ get_time (bar, 6), chord->root + 7, 0.8, 0.24 });
}

static void
add_drums (Track track, int bar)
{
  for (int eighth = 0; eighth < 8; eighth++) {
    double at = get_time (bar, eighth);

    add_hiss (track, 0.1, (Note){ at, 117, 0.08, eighth % 2 == 0 ? 0.035 : 0.06, 0, 0.3 });
    if (eighth % 4 == 0)
      add_note (track, &thump, (Note){ at, 33, 0.25, 0.3, 18 });
    if (eighth % 4 == 2)
      add_hiss (track, 0.02, (Note){ at, 95, 0.17, 0.25, 0, -0.2 });
  }
}

Track
compose_music (void)
{
  const int n_bars = G_N_ELEMENTS (bars);
  Track track = track_new (n_bars * 8 * EIGHTH_FRAMES, 2);

  for (int bar = 0; bar < n_bars; bar++)
    add_lead (track, bar);
  add_echoes (track, 2 * EIGHTH, 0.33);
  for (int bar = 0; bar < n_bars; bar++) {
    add_harmony (track, bar);
    add_drums (track, bar);
  }
  return track;
}
