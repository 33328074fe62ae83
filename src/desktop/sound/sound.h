/* Plays the sounds that are embedded in a board. */
#pragma once

#include "sim/world.h"

#include <AL/alc.h>

/* When this many sounds are playing, a new one replaces the oldest. */
#define GB_SOUND_VOICES 16

typedef struct GbSound GbSound;

/* Whether the bytes can be played, and if not, why. */
gboolean gb_sound_check (GBytes *data, GError **error);

/* Plays through the system's device. It is silent if there is none, and opens none for a board that
 * has no sounds. */
GbSound *gb_sound_new (const GbBoard *board);

/* Takes the device, which may be NULL. The attributes are those of alcCreateContext(). */
GbSound *gb_sound_new_for_device (const GbBoard *board, ALCdevice *device,
                                  const ALCint *attributes);
void gb_sound_free (GbSound *sound);

/* Call it after each tick. A cue whose sound is missing or broken is silent. */
void gb_sound_note_tick (GbSound *sound, const GbWorld *world);
#define gb_sound_play_cues gb_sound_note_tick

void gb_sound_set_paused (GbSound *sound, gboolean paused);
void gb_sound_stop (GbSound *sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbSound, gb_sound_free)
