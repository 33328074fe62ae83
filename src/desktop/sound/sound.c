#include "desktop/sound/sound.h"

#include "config.h"
#include "desktop/settings.h"
#include "desktop/sound/mixer.h"
#include "desktop/sound/recording.h"
#include "model/limits.h"

#if GB_HAS_ALSA
#include <alsa/asoundlib.h>
#endif

#define MAX_CUES_PER_TICK 8

/* While the device is opening, the first tick's noises and a few cues wait up to this long. */
#define MAX_WAIT_TICKS GB_TICKS_PER_SECOND
#define MAX_WAITING_CUES 8

/* The music's share of its volume once a game has ended. */
#define DUCKED 0.3

struct GbSound {
  GbBoard *board;
  GbMixer *mixer; /* NULL while it is silent */
  GbFoley foley;
  GbVolumes volumes;
  gulong settings_handler;
  gboolean is_paused, is_ducked;

  gboolean was_opened;
  GThread *opener;
  gboolean is_cancelled, has_opener_ended; /* both atomic */
  guint n_ticks_waited;
  GArray *waiting_strikes, *waiting_cues; /* a cue here owns its name */
};

gboolean
gb_sound_check (GBytes *data, GError **error)
{
  g_autofree GbRecording *recording = gb_recording_new (data, &(gboolean){ FALSE }, error);

  return recording != NULL;
}

static void
update_volumes (GbSound *sound)
{
  GSettings *settings = gb_app_settings_get ();

  sound->volumes = (GbVolumes){ 0, 0 };
  if (!g_settings_get_boolean (settings, "mute"))
    sound->volumes = (GbVolumes){ g_settings_get_double (settings, "effects-volume"),
                                  g_settings_get_double (settings, "music-volume") };
  sound->volumes.music *= sound->is_ducked ? DUCKED : 1;
  if (sound->mixer != NULL)
    gb_mixer_set_volumes (sound->mixer, sound->volumes);
}

static void
cue_clear (GbCue *cue)
{
  g_free ((char *) cue->sound);
}

GbSound *
gb_sound_new (const GbBoard *board)
{
  GbSound *sound = g_new0 (GbSound, 1);

  sound->board = gb_board_copy (board);
  sound->waiting_strikes = g_array_new (FALSE, FALSE, sizeof (GbStrike));
  sound->waiting_cues = g_array_new (FALSE, FALSE, sizeof (GbCue));
  g_array_set_clear_func (sound->waiting_cues, (GDestroyNotify) cue_clear);
  sound->settings_handler = g_signal_connect_swapped (gb_app_settings_get (), "changed",
                                                      G_CALLBACK (update_volumes), sound);
  update_volumes (sound);
  return sound;
}

static void
drop_waiting (GbSound *sound)
{
  g_array_set_size (sound->waiting_strikes, 0);
  g_array_set_size (sound->waiting_cues, 0);
}

static void
adopt (GbSound *sound, GbMixer *mixer)
{
  sound->mixer = mixer;
  if (mixer == NULL)
    return;
  gb_mixer_set_volumes (mixer, sound->volumes);
  gb_mixer_set_paused (mixer, sound->is_paused);
  for (guint i = 0; i < sound->waiting_strikes->len; i++)
    gb_mixer_strike (mixer, &g_array_index (sound->waiting_strikes, GbStrike, i));
  for (guint i = 0; i < sound->waiting_cues->len; i++)
    gb_mixer_cue (mixer, &g_array_index (sound->waiting_cues, GbCue, i));
  drop_waiting (sound);
}

GbSound *
gb_sound_new_for_device (const GbBoard *board, ALCdevice *device, const ALCint *format)
{
  GbSound *sound = gb_sound_new (board);

  sound->was_opened = TRUE;
  adopt (sound, gb_mixer_new (board, device, format, &sound->is_cancelled));
  return sound;
}

void
gb_sound_free (GbSound *sound)
{
  g_atomic_int_set (&sound->is_cancelled, TRUE);
  if (sound->opener != NULL)
    sound->mixer = g_thread_join (sound->opener);
  g_clear_pointer (&sound->mixer, gb_mixer_free);
  g_signal_handler_disconnect (gb_app_settings_get (), sound->settings_handler);
  g_array_unref (sound->waiting_cues);
  g_array_unref (sound->waiting_strikes);
  gb_board_free (sound->board);
  g_free (sound);
}

#if GB_HAS_ALSA
static void
ignore_alsa_error (const char *file, int line, const char *function, int error, const char *format,
                   ...)
{
}
#endif

/* Having no sound card is no fault, but ALSA would print a screenful about it. */
static ALCdevice *
open_device (void)
{
#if GB_HAS_ALSA
  snd_lib_error_set_handler (ignore_alsa_error);
#endif
  return alcOpenDevice (NULL);
}

static gpointer
open_mixer (gpointer data)
{
  GbSound *sound = data;
  GbMixer *mixer = gb_mixer_new (sound->board, open_device (), NULL, &sound->is_cancelled);

  g_atomic_int_set (&sound->has_opener_ended, TRUE);
  return mixer;
}

static void
tend_opener (GbSound *sound)
{
  if (!sound->was_opened && (sound->volumes.effects > 0 || sound->volumes.music > 0)) {
    sound->was_opened = TRUE;
    sound->opener = g_thread_new ("sound", open_mixer, sound);
  }
  if (sound->opener == NULL)
    return;
  if (++sound->n_ticks_waited % MAX_WAIT_TICKS == 0)
    drop_waiting (sound);
  if (g_atomic_int_get (&sound->has_opener_ended))
    adopt (sound, g_thread_join (g_steal_pointer (&sound->opener)));
}

static void
play_noises (GbSound *sound, const GbWorld *world)
{
  guint n_strikes = 0;
  const GbStrike *strikes = gb_foley_hear_tick (&sound->foley, world, &n_strikes);

  for (guint i = 0; i < n_strikes; i++) {
    if (sound->mixer != NULL)
      gb_mixer_strike (sound->mixer, &strikes[i]);
    else if (sound->n_ticks_waited == 1)
      g_array_append_val (sound->waiting_strikes, strikes[i]);
  }
}

static void
play_cues (GbSound *sound, const GbWorld *world)
{
  guint n_cues = 0;
  const GbCue *cues = gb_world_get_cues (world, &n_cues);

  for (guint i = 0; i < MIN (n_cues, MAX_CUES_PER_TICK); i++) {
    if (sound->mixer != NULL)
      gb_mixer_cue (sound->mixer, &cues[i]);
    else if (sound->waiting_cues->len < MAX_WAITING_CUES)
      g_array_append_vals (sound->waiting_cues,
                           &(GbCue){ g_strdup (cues[i].sound), cues[i].volume }, 1);
  }
}

void
gb_sound_note_tick (GbSound *sound, const GbWorld *world)
{
  gboolean has_ended = gb_world_get_scoreboard (world)->outcome != GB_OUTCOME_PLAYING;

  if (has_ended != sound->is_ducked) {
    sound->is_ducked = has_ended;
    update_volumes (sound);
  }
  tend_opener (sound);
  if ((sound->mixer == NULL && sound->opener == NULL) || sound->volumes.effects == 0)
    return;
  play_noises (sound, world);
  play_cues (sound, world);
}

void
gb_sound_set_paused (GbSound *sound, gboolean paused)
{
  sound->is_paused = paused;
  if (sound->mixer != NULL)
    gb_mixer_set_paused (sound->mixer, paused);
}

void
gb_sound_stop (GbSound *sound)
{
  drop_waiting (sound);
  if (sound->mixer != NULL)
    gb_mixer_stop (sound->mixer);
}
