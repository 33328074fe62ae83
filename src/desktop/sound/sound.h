/* The sound of a run: the noises of its gizmos, the board's own sounds, and music. It follows the
 * volumes and the mute in the settings, and belongs to the main thread. */
#pragma once

#include "sim/world.h"

#include <AL/alc.h>

typedef struct GbSound GbSound;

/* Whether the bytes can be played, and if not, why. */
gboolean gb_sound_check (GBytes *data, GError **error);

/* Returns at once. From the first tick that is to be heard, a thread opens the system's device; if
 * there is none, the run is silent. */
GbSound *gb_sound_new (const GbBoard *board);

/* Takes the device, which may be NULL, and is ready when it returns. The format holds attributes
 * for alcCreateContext(). */
GbSound *gb_sound_new_for_device (const GbBoard *board, ALCdevice *device, const ALCint *format);
void gb_sound_free (GbSound *sound);

/* Call it after each tick. */
void gb_sound_note_tick (GbSound *sound, const GbWorld *world);

void gb_sound_set_paused (GbSound *sound, gboolean paused);

/* For when the run jumps to another time. The music plays on. */
void gb_sound_stop (GbSound *sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbSound, gb_sound_free)
