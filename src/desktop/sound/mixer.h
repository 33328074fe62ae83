/* An OpenAL device, with the built-in sounds and a board's own loaded onto it. It belongs to one
 * thread at a time. */
#pragma once

#include "desktop/sound/foley.h"

#include <AL/alc.h>

typedef struct GbMixer GbMixer;

typedef struct {
  double effects, music; /* from 0 to 1 */
} GbVolumes;

/* Takes the device, and is slow. The format, which may be NULL, holds attributes for
 * alcCreateContext(). Gives NULL for a NULL device, and for one that will not work. If another
 * thread sets the flag, it soon returns with sounds missing. */
GbMixer *gb_mixer_new (const GbBoard *board, ALCdevice *device, const ALCint *format,
                       const gboolean *is_cancelled);
void gb_mixer_free (GbMixer *mixer);

void gb_mixer_strike (GbMixer *mixer, const GbStrike *strike);

/* One whose sound is missing or broken is silent. */
void gb_mixer_cue (GbMixer *mixer, const GbCue *cue);

void gb_mixer_set_volumes (GbMixer *mixer, GbVolumes volumes);

/* Holds the music and the board's own sounds. Built-in noises are short, and ring out. It starts
 * out paused. */
void gb_mixer_set_paused (GbMixer *mixer, gboolean paused);

/* All but the music. */
void gb_mixer_stop (GbMixer *mixer);
