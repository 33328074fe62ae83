/* Listens to the mix through OpenAL's loopback device. */
#define AL_ALEXT_PROTOTYPES

#include "desktop/sound/sound.h"
#include "formats/texts.h"
#include "model/limits.h"

#include <AL/alext.h>

#define RATE 48000
#define FRAMES_PER_TICK (RATE / GB_TICKS_PER_SECOND)

/* A quiet square wave, one second long. */
static GBytes *
encode_hum (guint32 n_channels)
{
  /* Sun's format: a mark, where the samples start, their length, 16 bits, the rate. */
  const guint32 header[] = { 0x2e736e64, 24, 2 * RATE * n_channels, 3, RATE, n_channels };
  GByteArray *bytes = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (header); i++)
    g_byte_array_append (bytes, (const guint8 *) &(guint32){ GUINT32_TO_BE (header[i]) }, 4);
  for (guint32 i = 0; i < RATE * n_channels; i++)
    g_byte_array_append (bytes, (const guint8[]){ i % 200 < 100 ? 0x04 : 0xfc, 0 }, 2);
  return g_byte_array_free_to_bytes (bytes);
}

typedef struct {
  GbWorld *world;
  ALCdevice *device;
  GbSound *sound;
} Studio;

static void
studio_clear (Studio *studio)
{
  gb_sound_free (studio->sound);
  gb_world_free (studio->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Studio, studio_clear)

static GbWorld *
world_new (const char *steps)
{
  g_autoptr (GBytes) hum = encode_hum (1);
  g_autofree char *data = g_base64_encode (g_bytes_get_data (hum, NULL), g_bytes_get_size (hum));
  g_autofree char *text = g_strdup_printf (
    GB_FILE ("<gizmos><actionList name='L' x='1' y='1' autostart='true'>%s</actionList></gizmos>"
             "<resources><sound name='Hum'>%s</sound><sound name='Junk'>AAAA</sound></resources>"),
    steps, data);
  g_autoptr (GbLoaded) loaded = load (text);

  return gb_world_new (loaded->board);
}

static Studio
studio_new (const char *steps)
{
  const ALCint attributes[] = {
    ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_MONO_SOFT, ALC_FORMAT_TYPE_SOFT,
    ALC_FLOAT_SOFT, 0
  };
  Studio studio = { world_new (steps), alcLoopbackOpenDeviceSOFT (NULL) };

  g_assert_nonnull (studio.device);
  studio.sound =
    gb_sound_new_for_device (gb_world_get_board (studio.world), studio.device, attributes);
  return studio;
}

/* Returns the loudness of the last tick, in which the hum is 1 unless OpenAL pans it down. */
static double
listen (Studio *studio, double seconds)
{
  float samples[FRAMES_PER_TICK] = { 0 };
  double sum = 0;

  for (int tick = 0; tick < seconds * GB_TICKS_PER_SECOND; tick++) {
    gb_world_tick (studio->world);
    gb_sound_play_cues (studio->sound, studio->world);
    alcRenderSamplesSOFT (studio->device, samples, FRAMES_PER_TICK);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    sum += fabsf (samples[i]);
  return 32 * sum / G_N_ELEMENTS (samples);
}

static double
hear (const char *steps)
{
  g_auto (Studio) studio = studio_new (steps);

  return listen (&studio, 0.25);
}

static void
test_plays_once (void)
{
  g_auto (Studio) studio = studio_new ("<wait/><play sound='Hum'/>");

  g_assert_cmpfloat (listen (&studio, 0.9), <, 0.01);
  g_assert_cmpfloat (listen (&studio, 0.6), >, 0.5);
  g_assert_cmpfloat (listen (&studio, 0.6), <, 0.01);
}

static void
test_mixes (void)
{
  double one = hear ("<play sound='Hum'/>");

  g_assert_cmpfloat_with_epsilon (hear ("<play sound='Hum' volume='0.5'/>") / one, 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (hear ("<repeat times='40'><play sound='Hum'/></repeat>") / one,
                                  GB_SOUND_VOICES, 0.1);
  g_assert_cmpfloat (hear ("<play sound='Junk'/><play sound='Absent'/><play/>"), <, 0.01);
}

static void
test_pauses_and_stops (void)
{
  g_auto (Studio) studio = studio_new ("<play sound='Hum'/>");

  listen (&studio, 0.1);
  gb_sound_set_paused (studio.sound, TRUE);
  g_assert_cmpfloat (listen (&studio, 2), <, 0.01);
  gb_sound_set_paused (studio.sound, FALSE);
  g_assert_cmpfloat (listen (&studio, 0.1), >, 0.5);
  gb_sound_stop (studio.sound);
  g_assert_cmpfloat (listen (&studio, 0.1), <, 0.01);
}

static void
test_without_a_device (void)
{
  g_auto (Studio) studio = studio_new ("<wait/>");
  g_autoptr (GbWorld) world = world_new ("<play sound='Hum'/>");
  g_autoptr (GbSound) mute = gb_sound_new_for_device (gb_world_get_board (world), NULL, NULL);

  for (int tick = 0; tick < 5; tick++) {
    gb_world_tick (world);
    gb_sound_play_cues (mute, world);
  }
  g_assert_cmpfloat (listen (&studio, 0.1), <, 0.01);
}

static void
test_check (void)
{
  g_autoptr (GBytes) stereo = encode_hum (2), surround = encode_hum (6),
                     empty = g_bytes_new ("", 0);
  g_autoptr (GError) limit = NULL, format = NULL;

  g_assert_true (gb_sound_check (stereo, NULL));
  g_assert_false (gb_sound_check (surround, &limit));
  g_assert_error (limit, GB_ERROR, GB_ERROR_LIMIT);
  g_assert_false (gb_sound_check (empty, &format));
  g_assert_error (format, GB_ERROR, GB_ERROR_FILE);
}

int
main (int argc, char **argv)
{
  /* The loopback device needs none of the system's. */
  g_setenv ("ALSOFT_DRIVERS", "null", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/desktop/sound/plays-a-cue-once", test_plays_once);
  g_test_add_func ("/desktop/sound/mixes-up-to-its-voices", test_mixes);
  g_test_add_func ("/desktop/sound/pauses-and-stops", test_pauses_and_stops);
  g_test_add_func ("/desktop/sound/is-silent-without-a-device", test_without_a_device);
  g_test_add_func ("/desktop/sound/says-why-bytes-cannot-be-played", test_check);
  return g_test_run ();
}
