#define AL_ALEXT_PROTOTYPES

#include "desktop/sound/mixer.h"

#include "desktop/sound/recording.h"
#include "model/names.h"
#include "sound-resources.h"

#include <AL/al.h>
#include <AL/alext.h>

#define N_VOICES 32

/* Once this many are in memory, a board's other sounds stay silent. */
#define MAX_DECODED_SAMPLES (128 << 20)

/* The music stays behind the effects, and a wall is not quite as far out as a loudspeaker. */
#define MUSIC_GAIN 0.5
#define WALL_RADIANS 0.4

typedef struct {
  ALuint source;
  double gain; /* at full volume */
  gboolean is_cue;
  guint64 serial; /* of what it last played */
} Voice;

struct GbMixer {
  ALCdevice *device;
  ALCcontext *context;
  const gboolean *is_cancelled; /* while it loads */
  ALuint noises[GB_N_NOISES];
  ALuint music;
  GHashTable *sounds; /* from a board's names to OpenAL's numbers */
  gsize n_samples;

  GbVolumes volumes;
  ALuint music_source;
  Voice voices[N_VOICES];
  guint64 n_played;
};

/* Each play view has a context of its own, and another thread may be setting one up. */
static void
enter (const GbMixer *mixer)
{
  alcSetThreadContext (mixer->context);
}

static ALuint
upload (const GbRecording *recording, const gint16 *samples, gsize n_samples)
{
  ALuint buffer = 0;

  alGenBuffers (1, &buffer);
  alBufferData (buffer, recording->n_channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                (ALsizei) (n_samples * sizeof (gint16)), recording->frames_per_second);
  return buffer;
}

static GbRecording *
decode_built_in (const GbMixer *mixer, const char *path)
{
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (gb_sounds_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return gb_recording_new (bytes, mixer->is_cancelled, NULL);
}

/* Each has an equal share of one file, and is padded with silence. */
static void
load_noises (GbMixer *mixer)
{
  g_autofree GbRecording *all = decode_built_in (mixer, "/gizmoball/sounds/noises.flac");

  for (GbNoise noise = GB_NOISE_NONE + 1; all != NULL && noise < GB_N_NOISES; noise++) {
    gsize n_samples = all->n_samples / GB_N_NOISES;
    const gint16 *samples = all->samples + noise * n_samples;

    while (n_samples > 0 && samples[n_samples - 1] == 0)
      n_samples--;
    mixer->noises[noise] = upload (all, samples, n_samples);
  }
}

static void
load_sound (GbMixer *mixer, const GbResource *resource)
{
  g_autofree GbRecording *recording = NULL;

  if (resource != NULL && gb_resource_get_type (resource) == GB_RESOURCE_SOUND
      && mixer->n_samples < MAX_DECODED_SAMPLES)
    recording = gb_recording_new (resource->data, mixer->is_cancelled, NULL);
  if (recording == NULL)
    return;
  g_hash_table_insert (
    mixer->sounds, g_strdup (resource->name),
    GUINT_TO_POINTER (upload (recording, recording->samples, recording->n_samples)));
  mixer->n_samples += recording->n_samples;
}

/* 0 if there is none. */
static ALuint
find_sound (const GbMixer *mixer, const char *name)
{
  return name != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (mixer->sounds, name)) : 0;
}

static void
load_music (GbMixer *mixer, const char *name)
{
  ALuint own = find_sound (mixer, name);
  g_autofree GbRecording *recording =
    own == 0 ? decode_built_in (mixer, "/gizmoball/sounds/music.flac") : NULL;

  if (recording != NULL)
    mixer->music = upload (recording, recording->samples, recording->n_samples);
  alSourcei (mixer->music_source, AL_BUFFER, (ALint) (own != 0 ? own : mixer->music));
  alSourcei (mixer->music_source, AL_LOOPING, AL_TRUE);
}

static void
delete_buffer (gpointer number)
{
  ALuint buffer = GPOINTER_TO_UINT (number);

  alDeleteBuffers (1, &buffer);
}

/* The limiter turns a sum that would clip down instead. */
static ALCcontext *
create_context (ALCdevice *device, const ALCint *format)
{
  ALCint attributes[16] = { ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE };

  for (gsize i = 0; format != NULL && format[i] != 0 && i + 3 < G_N_ELEMENTS (attributes); i++)
    attributes[i + 2] = format[i];
  return alcCreateContext (device, attributes);
}

GbMixer *
gb_mixer_new (const GbBoard *board, ALCdevice *device, const ALCint *format,
              const gboolean *is_cancelled)
{
  ALCcontext *context = device != NULL ? create_context (device, format) : NULL;
  GbMixer *mixer;

  if (context == NULL) {
    g_clear_pointer (&device, alcCloseDevice);
    return NULL;
  }
  mixer = g_new (GbMixer, 1);
  *mixer =
    (GbMixer){ device, context, is_cancelled,
               .sounds = g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, delete_buffer) };
  enter (mixer);
  alGenSources (1, &mixer->music_source);
  for (int i = 0; i < N_VOICES; i++)
    alGenSources (1, &mixer->voices[i].source);

  load_noises (mixer);
  GB_BOARD_FOR_EACH (record, board)
    load_sound (mixer, gb_record_as_resource (record));
  load_music (mixer, gb_board_get_settings (board)->music);
  alcSetThreadContext (NULL);
  return mixer;
}

void
gb_mixer_free (GbMixer *mixer)
{
  enter (mixer);
  alDeleteSources (1, &mixer->music_source);
  for (int i = 0; i < N_VOICES; i++)
    alDeleteSources (1, &mixer->voices[i].source);
  alDeleteBuffers (GB_N_NOISES, mixer->noises);
  alDeleteBuffers (1, &mixer->music);
  g_hash_table_unref (mixer->sounds);
  alcSetThreadContext (NULL);
  alcDestroyContext (mixer->context);
  alcCloseDevice (mixer->device);
  g_free (mixer);
}

static ALint
get_state (ALuint source)
{
  ALint state = AL_STOPPED;

  alGetSourcei (source, AL_SOURCE_STATE, &state);
  return state;
}

/* What would be lost by cutting it short: nothing if it is idle, and less the fainter and older it
 * is. A board's own sounds give way only to each other. */
static double
get_worth (const GbMixer *mixer, const Voice *voice)
{
  ALint state = get_state (voice->source);

  if (state == AL_STOPPED || state == AL_INITIAL)
    return 0;
  return (voice->is_cue ? 1e9 : pow (voice->gain, 4))
         / (double) (1 + mixer->n_played - voice->serial);
}

static void
play (GbMixer *mixer, ALuint buffer, const GbStrike *how)
{
  double radians = how->pan * WALL_RADIANS, least_worth = INFINITY;
  Voice *voice = mixer->voices;

  enter (mixer);
  for (int i = 0; i < N_VOICES && least_worth > 0; i++) {
    double worth = get_worth (mixer, &mixer->voices[i]);

    if (worth < least_worth) {
      least_worth = worth;
      voice = &mixer->voices[i];
    }
  }
  *voice = (Voice){ voice->source, how->gain, how->noise == GB_NOISE_NONE, ++mixer->n_played };
  alSourceStop (voice->source);
  alSourcei (voice->source, AL_BUFFER, (ALint) buffer);
  alSourcef (voice->source, AL_GAIN, (float) (how->gain * mixer->volumes.effects));
  alSourcef (voice->source, AL_PITCH, (float) how->pitch);
  alSource3f (voice->source, AL_POSITION, (float) sin (radians), 0, (float) -cos (radians));
  alSourcePlay (voice->source);
}

void
gb_mixer_strike (GbMixer *mixer, const GbStrike *strike)
{
  play (mixer, mixer->noises[strike->noise], strike);
}

void
gb_mixer_cue (GbMixer *mixer, const GbCue *cue)
{
  ALuint buffer = find_sound (mixer, cue->sound);

  if (buffer != 0)
    play (mixer, buffer, &(GbStrike){ GB_NOISE_NONE, cue->volume, .pitch = 1 });
}

void
gb_mixer_set_volumes (GbMixer *mixer, GbVolumes volumes)
{
  enter (mixer);
  mixer->volumes = volumes;
  alSourcef (mixer->music_source, AL_GAIN, (float) (MUSIC_GAIN * volumes.music));
  for (const Voice *voice = mixer->voices; voice < mixer->voices + N_VOICES; voice++)
    alSourcef (voice->source, AL_GAIN, (float) (voice->gain * volumes.effects));
}

void
gb_mixer_set_paused (GbMixer *mixer, gboolean paused)
{
  enter (mixer);
  if (paused)
    alSourcePause (mixer->music_source);
  else if (get_state (mixer->music_source) != AL_PLAYING)
    alSourcePlay (mixer->music_source);
  for (const Voice *voice = mixer->voices; voice < mixer->voices + N_VOICES; voice++) {
    if (paused && voice->is_cue)
      alSourcePause (voice->source);
    else if (!paused && get_state (voice->source) == AL_PAUSED)
      alSourcePlay (voice->source);
  }
}

void
gb_mixer_stop (GbMixer *mixer)
{
  enter (mixer);
  for (int i = 0; i < N_VOICES; i++)
    alSourceStop (mixer->voices[i].source);
}
