#include "synth.h"

#include <math.h>

#define N_ECHOES 4

/* A decay falls by 60 dB, which is this power of e. */
#define DECAY_DEPTH 6.9

/* clang-format off */
const Timbre thump = { 0.002, { { 1, 1, 1 }, { 2, 0.3, 0.5 }, { 3, 0.1, 0.3 } } };
const Timbre wood = { 0.0006, { { 1, 1, 1 }, { 2.57, 0.55, 0.6 }, { 4.3, 0.3, 0.4 }, { 7.1, 0.12, 0.25 } } };
const Timbre steel = { 0.0003, { { 1, 1, 1 }, { 1.47, 0.6, 0.8 }, { 2.09, 0.35, 0.5 } } };
const Timbre bell = { 0.002, { { 1, 1, 1 }, { 2, 0.3, 0.6 }, { 3, 0.12, 0.35 }, { 5.4, 0.06, 0.12 } } };
const Timbre marimba = { 0.002, { { 1, 1, 1 }, { 4, 0.25, 0.25 }, { 9.2, 0.04, 0.08 } } };
const Timbre keys = { 0.006, { { 1, 1, 1 }, { 2, 0.4, 0.6 }, { 3, 0.14, 0.4 }, { 4, 0.06, 0.25 }, { 7, 0.02, 0.1 } } };
const Timbre bass = { 0.008, { { 1, 1, 1 }, { 2, 0.55, 0.7 }, { 3, 0.25, 0.45 }, { 4, 0.1, 0.3 } } };
const Timbre pad = { 0.9, { { 1, 1, 1 }, { 1.004, 0.7, 1 }, { 1.997, 0.35, 0.9 }, { 3.003, 0.12, 0.8 } } };
const Timbre reed = { 0.012, { { 1, 1, 1 }, { 2, 0.25, 0.9 }, { 3, 0.4, 0.8 }, { 5, 0.16, 0.6 }, { 7, 0.06, 0.4 } } };
/* clang-format on */

Track
track_new (int n_frames, int n_channels)
{
  return (Track){ g_new0 (float, (gsize) n_frames *(gsize) n_channels), n_frames, n_channels };
}

static float *
get_frame (Track track, int frame)
{
  return track.samples + (gsize) (frame % track.n_frames) * (gsize) track.n_channels;
}

static void
mix (Track track, const Note *note, int frame, double sample)
{
  float *samples = get_frame (track, (int) (note->at * RATE) + frame);

  for (int channel = 0; channel < track.n_channels; channel++)
    samples[channel] += (float) (sample * note->gain * sqrt (1 + (2 * channel - 1) * note->pan));
}

/* In radians a frame, at a share of the way through the note. */
static double
get_frequency (const Note *note, double share)
{
  double pitch = note->pitch + note->bend * pow (1 - share, 6);

  return 2 * G_PI * 440 * exp2 ((pitch - 69) / 12) / RATE;
}

/* It starts and ends at exactly nothing, so nothing clicks. */
static double
get_envelope (double seconds, double attack, double length)
{
  double rise = sin (G_PI / 2 * fmin (seconds / attack, 1));

  return rise * rise * (exp (-DECAY_DEPTH * seconds / length) - exp (-DECAY_DEPTH));
}

static void
add_partial (Track track, const Partial *partial, double attack, const Note *note)
{
  double length = note->decay * partial->life, phase = 0, frequency = get_frequency (note, 1);

  for (int frame = 0; frame < length * RATE && frequency * partial->ratio < G_PI; frame++) {
    double seconds = (double) frame / RATE;

    if (note->bend != 0)
      frequency = get_frequency (note, seconds / note->decay);
    phase += frequency * partial->ratio;
    mix (track, note, frame, partial->gain * get_envelope (seconds, attack, length) * sin (phase));
  }
}

void
add_note (Track track, const Timbre *timbre, Note note)
{
  for (gsize i = 0; i < G_N_ELEMENTS (timbre->partials); i++)
    add_partial (track, &timbre->partials[i], timbre->attack, &note);
}

/* Through a state-variable filter. The seed is fixed, so every build sounds the same. */
void
add_hiss (Track track, double swell, Note note)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) (note.at * RATE + note.pitch));
  double low = 0, band = 0;

  for (int frame = 0; frame < note.decay * RATE; frame++) {
    double seconds = (double) frame / RATE;
    double tuning = fmin (get_frequency (&note, seconds / note.decay), 1);

    low += tuning * band;
    band += tuning * (g_rand_double_range (random, -1, 1) - low - 0.6 * band);
    mix (track, &note, frame,
         band * get_envelope (seconds, fmax (swell * note.decay, 0.0005), note.decay));
  }
}

void
add_echoes (Track track, double delay, double gain)
{
  gsize size = (gsize) track.n_frames * (gsize) track.n_channels * sizeof (float);
  Track dry = { g_memdup2 (track.samples, size), track.n_frames, track.n_channels };

  for (int echo = 1; echo <= N_ECHOES; echo++) {
    float level = (float) pow (gain, echo);

    for (int frame = 0; frame < track.n_frames; frame++)
      get_frame (track, frame + echo * (int) (delay * RATE))[echo % track.n_channels] +=
        level * get_frame (dry, frame)[0];
  }
  g_free (dry.samples);
}

void
normalize (Track track, double peak)
{
  int n_samples = track.n_frames * track.n_channels;
  float loudest = 0;

  for (int i = 0; i < n_samples; i++)
    loudest = fmaxf (loudest, fabsf (track.samples[i]));
  for (int i = 0; loudest > 0 && i < n_samples; i++)
    track.samples[i] *= (float) peak / loudest;
}
