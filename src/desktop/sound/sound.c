#include "desktop/sound/sound.h"

#include "desktop/sound/clip.h"
#include "model/resource.h"

#include <AL/al.h>

/* Once this many are in memory, a board's other sounds stay silent. */
#define MAX_DECODED_SAMPLES (128 << 20)

struct GbSound {
  ALCdevice *device;
  ALCcontext *context; /* NULL when it is silent */
  GHashTable *buffers; /* from names to OpenAL's numbers */
  gsize n_samples;
  ALuint voices[GB_SOUND_VOICES]; /* from the one started longest ago */
};

gboolean
gb_sound_check (GBytes *data, GError **error)
{
  g_autofree GbClip *clip = gb_clip_new (data, error);

  return clip != NULL;
}

static const GbResource *
as_sound (const GbRecord *record)
{
  const GbResource *resource = gb_record_as_resource (record);

  return resource != NULL && gb_resource_get_type (resource) == GB_RESOURCE_SOUND ? resource : NULL;
}

/* OpenAL has one current context, and each play view has a context of its own. */
static gboolean
enter (const GbSound *sound)
{
  return sound->context != NULL && alcMakeContextCurrent (sound->context);
}

static void
load (GbSound *sound, const GbResource *resource)
{
  g_autofree GbClip *clip = gb_clip_new (resource->data, NULL);
  ALuint buffer = 0;

  if (clip == NULL)
    return;
  alGenBuffers (1, &buffer);
  alBufferData (buffer, clip->n_channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                clip->samples, (ALsizei) (clip->n_samples * sizeof (gint16)),
                clip->frames_per_second);
  g_hash_table_insert (sound->buffers, g_strdup (resource->name), GUINT_TO_POINTER (buffer));
  sound->n_samples += clip->n_samples;
}

static void
delete_buffer (gpointer number)
{
  ALuint buffer = GPOINTER_TO_UINT (number);

  alDeleteBuffers (1, &buffer);
}

GbSound *
gb_sound_new_for_device (const GbBoard *board, ALCdevice *device, const ALCint *attributes)
{
  GbSound *sound = g_new0 (GbSound, 1);

  sound->device = device;
  sound->context = device != NULL ? alcCreateContext (device, attributes) : NULL;
  sound->buffers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, delete_buffer);
  if (!enter (sound))
    return sound;

  alGenSources (GB_SOUND_VOICES, sound->voices);
  GB_BOARD_FOR_EACH (record, board)
    if (as_sound (record) != NULL && sound->n_samples < MAX_DECODED_SAMPLES)
      load (sound, as_sound (record));
  return sound;
}

GbSound *
gb_sound_new (const GbBoard *board)
{
  GB_BOARD_FOR_EACH (record, board)
    if (as_sound (record) != NULL)
      return gb_sound_new_for_device (board, alcOpenDevice (NULL), NULL);
  return gb_sound_new_for_device (board, NULL, NULL);
}

void
gb_sound_free (GbSound *sound)
{
  if (enter (sound))
    alDeleteSources (GB_SOUND_VOICES, sound->voices);
  g_hash_table_unref (sound->buffers);
  if (sound->context != NULL) {
    alcMakeContextCurrent (NULL);
    alcDestroyContext (sound->context);
  }
  if (sound->device != NULL)
    alcCloseDevice (sound->device);
  g_free (sound);
}

static ALint
get_state (ALuint voice)
{
  ALint state = AL_STOPPED;

  alGetSourcei (voice, AL_SOURCE_STATE, &state);
  return state;
}

/* An idle voice, or else the oldest. It becomes the newest. */
static ALuint
take_voice (GbSound *sound)
{
  int index = 0;
  ALuint voice;

  for (int i = 0; i < GB_SOUND_VOICES; i++)
    if (get_state (sound->voices[i]) == AL_STOPPED || get_state (sound->voices[i]) == AL_INITIAL)
      index = i;
  voice = sound->voices[index];
  for (; index + 1 < GB_SOUND_VOICES; index++)
    sound->voices[index] = sound->voices[index + 1];
  sound->voices[index] = voice;
  alSourceStop (voice);
  return voice;
}

void
gb_sound_note_tick (GbSound *sound, const GbWorld *world)
{
  guint n_cues = 0;
  const GbCue *cues = gb_world_get_cues (world, &n_cues);

  if (n_cues == 0 || !enter (sound))
    return;
  for (guint i = 0; i < MIN (n_cues, GB_SOUND_VOICES); i++) {
    gpointer buffer =
      cues[i].sound != NULL ? g_hash_table_lookup (sound->buffers, cues[i].sound) : NULL;
    ALuint voice;

    if (buffer == NULL)
      continue;
    voice = take_voice (sound);
    alSourcei (voice, AL_BUFFER, GPOINTER_TO_INT (buffer));
    alSourcef (voice, AL_GAIN, (float) cues[i].volume);
    alSourcePlay (voice);
  }
}

void
gb_sound_set_paused (GbSound *sound, gboolean paused)
{
  if (!enter (sound))
    return;
  for (int i = 0; i < GB_SOUND_VOICES; i++) {
    if (paused)
      alSourcePause (sound->voices[i]);
    else if (get_state (sound->voices[i]) == AL_PAUSED)
      alSourcePlay (sound->voices[i]);
  }
}

void
gb_sound_stop (GbSound *sound)
{
  if (enter (sound))
    alSourceStopv (GB_SOUND_VOICES, sound->voices);
}
