/* Listens to the mix through OpenAL's loopback device. */
#define AL_ALEXT_PROTOTYPES

#include "desktop/settings.h"
#include "desktop/sound/mixer.h"
#include "desktop/sound/sound.h"
#include "formats/texts.h"
#include "model/limits.h"

#include <AL/alext.h>

#define RATE 48000
#define FRAMES_PER_TICK (RATE / GB_TICKS_PER_SECOND)

static const ALCint format[] = {
  ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
  ALC_FLOAT_SOFT, 0
};

/* A square wave, one second long. */
static GBytes *
encode_hum (guint32 n_channels)
{
  /* Sun's format: a mark, where the samples start, their length, 16 bits, the rate. */
  const guint32 header[] = { 0x2e736e64, 24, 2 * RATE * n_channels, 3, RATE, n_channels };
  GByteArray *bytes = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (header); i++)
    g_byte_array_append (bytes, (const guint8 *) &(guint32){ GUINT32_TO_BE (header[i]) }, 4);
  for (guint32 i = 0; i < RATE * n_channels; i++)
    g_byte_array_append (bytes, (const guint8[]){ i % 200 < 100 ? 0x20 : 0xe0, 0 }, 2);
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

static void
set_volumes (double effects, double music)
{
  g_settings_set_double (gb_app_settings_get (), "effects-volume", effects);
  g_settings_set_double (gb_app_settings_get (), "music-volume", music);
}

static GbWorld *
world_new (const char *settings, const char *gizmos)
{
  g_autoptr (GBytes) hum = encode_hum (1);
  g_autofree char *data = g_base64_encode (g_bytes_get_data (hum, NULL), g_bytes_get_size (hum));
  g_autofree char *text = g_strdup_printf (
    "<board version='1' gravity='0' %s><gizmos>%s</gizmos><resources>"
    "<sound name='Hum'>%s</sound><sound name='Junk'>AAAA</sound></resources></board>",
    settings, gizmos, data);
  g_autoptr (GbLoaded) loaded = load (text);

  return gb_world_new (loaded->board);
}

/* Takes the world. The effects are at full volume, and there is no music. */
static Studio
studio_new (GbWorld *world)
{
  Studio studio = { world, alcLoopbackOpenDeviceSOFT (NULL) };

  g_assert_nonnull (studio.device);
  set_volumes (1, 0);
  studio.sound = gb_sound_new_for_device (gb_world_get_board (world), studio.device, format);
  return studio;
}

#define STEPS(steps) "<actionList name='L' x='1' y='1' autostart='true'>" steps "</actionList>"
#define SILENT 0.0005
#define AUDIBLE 0.01

typedef struct {
  double left, right; /* root mean squares */
  double peak;
  double final_peak;    /* in the last tick */
  double quietest_peak; /* of any tick */
} Level;

static Level
listen (Studio *studio, double seconds)
{
  guint64 n_ticks = gb_seconds_to_ticks (seconds);
  guint64 n_frames = n_ticks * FRAMES_PER_TICK;
  Level level = { .quietest_peak = INFINITY };

  for (guint64 tick = 0; tick < n_ticks; tick++) {
    float frames[FRAMES_PER_TICK][2] = { 0 };

    gb_world_tick (studio->world);
    gb_sound_note_tick (studio->sound, studio->world);
    alcRenderSamplesSOFT (studio->device, frames, FRAMES_PER_TICK);
    level.final_peak = 0;
    for (int i = 0; i < FRAMES_PER_TICK; i++) {
      level.left += frames[i][0] * frames[i][0];
      level.right += frames[i][1] * frames[i][1];
      level.final_peak =
        fmax (level.final_peak, fmaxf (fabsf (frames[i][0]), fabsf (frames[i][1])));
    }
    level.peak = MAX (level.peak, level.final_peak);
    level.quietest_peak = MIN (level.quietest_peak, level.final_peak);
  }
  level.left = sqrt (level.left / (double) n_frames);
  level.right = sqrt (level.right / (double) n_frames);
  return level;
}

static Level
hear (const char *gizmos)
{
  g_auto (Studio) studio = studio_new (world_new ("", gizmos));

  return listen (&studio, 0.25);
}

static void
test_plays_once (void)
{
  g_auto (Studio) studio = studio_new (world_new ("", STEPS ("<wait/><play sound='Hum'/>")));

  g_assert_cmpfloat (listen (&studio, 0.9).peak, <, SILENT);
  g_assert_cmpfloat (listen (&studio, 0.6).final_peak, >, AUDIBLE);
  g_assert_cmpfloat (listen (&studio, 0.6).final_peak, <, SILENT);
}

static void
test_clip_volume (void)
{
  g_assert_cmpfloat_with_epsilon (hear (STEPS ("<play sound='Hum' volume='0.5'/>")).left
                                    / hear (STEPS ("<play sound='Hum'/>")).left,
                                  0.5, 0.01);
  g_assert_cmpfloat (hear (STEPS ("<play sound='Junk'/><play sound='Absent'/><play/>")).peak, <,
                     SILENT);
}

static void
test_impacts (void)
{
  Level soft = hear ("<ball name='B' x='1' y='0.3' yVelocity='-3'/>");
  Level left = hear ("<ball name='B' x='1' y='0.3' yVelocity='-30'/>");
  Level right = hear ("<ball name='B' x='19' y='0.3' yVelocity='-30'/>");
  Level middle = hear ("<ball name='B' x='10' y='0.3' yVelocity='-30'/>");

  g_assert_cmpfloat (soft.peak, >, AUDIBLE);
  g_assert_cmpfloat (left.peak, >, 3 * soft.peak);
  g_assert_cmpfloat (left.left, >, 2 * left.right);
  g_assert_cmpfloat (right.right, >, 2 * right.left);
  g_assert_cmpfloat_with_epsilon (middle.left / middle.right, 1, 0.01);
}

/* The noises of a run's first half second, as a set of bits. */
static guint64
find_noises (const char *gizmos)
{
  g_autoptr (GbWorld) world = world_new ("", gizmos);
  GbFoley foley = { 0 };
  guint64 noises = 0;

  for (int tick = 0; tick < GB_TICKS_PER_SECOND / 2; tick++) {
    guint n_strikes = 0;
    const GbStrike *strikes;

    gb_world_tick (world);
    strikes = gb_foley_hear_tick (&foley, world, &n_strikes);
    for (guint i = 0; i < n_strikes; i++)
      noises |= G_GUINT64_CONSTANT (1) << strikes[i].noise;
  }
  return noises;
}

#define SHOT "<ball name='B' x='10.5' y='7' yVelocity='12'/>"
#define PLUNGER "<plunger name='P' x='10' y='10' pullTime='0.2'/>"

static void
test_parts (void)
{
  static const struct {
    const char *gizmos;
    GbNoise noise;
  } cases[] = {
    { SHOT "<ball name='P' x='10.5' y='10'/>", GB_NOISE_CLICK },
    { SHOT "<popBumper name='P' x='9.5' y='10'/>", GB_NOISE_POP },
    { SHOT "<dropTarget name='P' x='10' y='10'/>", GB_NOISE_DROP },
    { SHOT "<sink name='P' x='10' y='10'/>", GB_NOISE_DRAIN },
    { "<game name='P' x='10' y='10'/>", GB_NOISE_START },
    { "<game name='P' x='10' y='10'/>" STEPS ("<do target='P' action='lose'/>"),
      GB_NOISE_GAME_OVER },
    { "<leftFlipper name='P' x='10' y='10'/>" STEPS ("<do target='P' action='raise'/>"),
      GB_NOISE_FLIPPER_UP },
    { PLUNGER STEPS ("<do target='P' action='fire'/>"), GB_NOISE_LAUNCH },
    { PLUNGER STEPS ("<do target='P' action='pull'/><wait seconds='0.1'/>"
                     "<do target='P' action='release'/>"),
      GB_NOISE_LAUNCH },
  };

  g_assert_cmpuint (find_noises (SHOT), ==, 0);
  g_assert_cmpuint (find_noises (PLUNGER STEPS ("<do target='P' action='release'/>")), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (find_noises (cases[i].gizmos) >> cases[i].noise & 1, ==, 1);
}

static void
test_every_noise_is_made (void)
{
  g_auto (Studio) studio = studio_new (world_new ("", ""));
  const gboolean is_cancelled = FALSE;
  GbMixer *mixer;

  studio.device = alcLoopbackOpenDeviceSOFT (NULL);
  mixer = gb_mixer_new (gb_world_get_board (studio.world), studio.device, format, &is_cancelled);
  gb_mixer_set_volumes (mixer, (GbVolumes){ 1, 0 });
  for (GbNoise noise = GB_NOISE_NONE + 1; noise < GB_N_NOISES; noise++) {
    Level level;

    gb_mixer_strike (mixer, &(GbStrike){ noise, 1, 0, 1 });
    level = listen (&studio, 3);
    g_assert_cmpfloat (level.peak, >, 0.2);
    g_assert_cmpfloat (level.final_peak, <, SILENT);
  }
  gb_mixer_free (mixer);
}

/* They all land in the first tick, and again every few ticks. */
static void
test_a_thousand_hits (void)
{
  g_autoptr (GString) gizmos = g_string_new ("<wall name='W' x='0' y='1.2' points='0 0, 1000 0'/>");
  g_auto (Studio) studio = { 0 };
  Level level;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (gizmos, "<ball name='B%d' x='%d.5' y='0.3' yVelocity='-60'/>", i, i);
  studio = studio_new (world_new ("width='1000'", gizmos->str));
  g_assert_cmpfloat (listen (&studio, 2 * GB_TICK_SECONDS).peak, >, 0.1);
  level = listen (&studio, 1);
  g_assert_cmpfloat (level.peak, <, 1);
  g_assert_cmpfloat (level.left, <, 0.25);
}

static void
test_limiter (void)
{
  g_auto (Studio) studio =
    studio_new (world_new ("", STEPS ("<repeat times='99'><play sound='Hum'/>"
                                      "<wait seconds='0.025'/></repeat>")));
  Level level = listen (&studio, 1);

  g_assert_cmpfloat (level.peak, >, 0.5);
  g_assert_cmpfloat (level.peak, <, 1.0001);
}

static void
test_music_loops (void)
{
  g_auto (Studio) studio = studio_new (world_new ("", ""));
  Level level;

  set_volumes (0, 1);
  listen (&studio, 0.1);
  level = listen (&studio, 40);
  g_assert_cmpfloat (level.quietest_peak, >, 0.002);
  g_assert_cmpfloat (level.peak, <, 0.6);
}

static void
test_own_music (void)
{
  g_auto (Studio) studio = studio_new (world_new ("music='Hum'", ""));
  Level level;

  set_volumes (0, 1);
  listen (&studio, 0.1);
  level = listen (&studio, 2.5);
  g_assert_cmpfloat (level.quietest_peak, >, 0.9 * level.peak);
  g_assert_cmpfloat (level.peak, >, SILENT);
}

static double
settle (Studio *studio)
{
  return listen (studio, 0.05).final_peak;
}

static void
test_volumes (void)
{
  g_auto (Studio) studio = studio_new (world_new ("music='Hum'", STEPS ("<play sound='Hum'/>")));
  double effects = settle (&studio), music;

  set_volumes (0.25, 0);
  g_assert_cmpfloat_with_epsilon (settle (&studio) / effects, 0.25, 0.02);
  set_volumes (0, 1);
  music = settle (&studio);
  set_volumes (0, 0.5);
  g_assert_cmpfloat_with_epsilon (settle (&studio) / music, 0.5, 0.02);
  set_volumes (1, 1);
  g_settings_set_boolean (gb_app_settings_get (), "mute", TRUE);
  g_assert_cmpfloat (settle (&studio), <, SILENT);
  g_settings_reset (gb_app_settings_get (), "mute");
  g_assert_cmpfloat (settle (&studio), >, AUDIBLE);
}

static void
test_pauses_and_stops (void)
{
  g_auto (Studio) studio = studio_new (world_new ("", STEPS ("<play sound='Hum'/>")));

  set_volumes (1, 1);
  settle (&studio);
  gb_sound_set_paused (studio.sound, TRUE);
  g_assert_cmpfloat (listen (&studio, 2).final_peak, <, SILENT);
  set_volumes (1, 0);
  gb_sound_set_paused (studio.sound, FALSE);
  g_assert_cmpfloat (settle (&studio), >, AUDIBLE);
  gb_sound_stop (studio.sound);
  g_assert_cmpfloat (settle (&studio), <, SILENT);
}

/* One has no device, and the other is freed while its own may still be opening. */
static void
test_without_a_device (void)
{
  g_auto (Studio) studio = studio_new (world_new ("", ""));
  g_autoptr (GbWorld) world = world_new ("", STEPS ("<play sound='Hum'/>"));
  g_autoptr (GbSound) mute = gb_sound_new_for_device (gb_world_get_board (world), NULL, NULL);
  g_autoptr (GbSound) opening = gb_sound_new (gb_world_get_board (world));

  for (int tick = 0; tick < 5; tick++) {
    gb_world_tick (world);
    gb_sound_note_tick (mute, world);
    gb_sound_note_tick (opening, world);
  }
  g_assert_cmpfloat (listen (&studio, 0.1).peak, <, SILENT);
}

static void
test_check (void)
{
  g_autoptr (GBytes) stereo = encode_hum (2), surround = encode_hum (6),
                     empty = g_bytes_new ("", 0);
  g_autoptr (GError) limit = NULL, unknown = NULL;

  g_assert_true (gb_sound_check (stereo, NULL));
  g_assert_false (gb_sound_check (surround, &limit));
  g_assert_error (limit, GB_ERROR, GB_ERROR_LIMIT);
  g_assert_false (gb_sound_check (empty, &unknown));
  g_assert_error (unknown, GB_ERROR, GB_ERROR_FILE);
}

int
main (int argc, char **argv)
{
  /* The loopback device needs none of the system's. */
  g_setenv ("ALSOFT_DRIVERS", "null", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/desktop/sound/plays-a-cue-once", test_plays_once);
  g_test_add_func ("/desktop/sound/a-cue-has-its-own-volume", test_clip_volume);
  g_test_add_func ("/desktop/sound/follows-the-strength-and-place-of-an-impact", test_impacts);
  g_test_add_func ("/desktop/sound/suits-the-part", test_parts);
  g_test_add_func ("/desktop/sound/every-noise-sounds-and-ends", test_every_noise_is_made);
  g_test_add_func ("/desktop/sound/a-thousand-hits-neither-lag-nor-clip", test_a_thousand_hits);
  g_test_add_func ("/desktop/sound/loud-cues-do-not-clip", test_limiter);
  g_test_add_func ("/desktop/sound/music-loops-without-a-gap", test_music_loops);
  g_test_add_func ("/desktop/sound/a-board-may-bring-its-own-music", test_own_music);
  g_test_add_func ("/desktop/sound/follows-the-volumes-and-mute", test_volumes);
  g_test_add_func ("/desktop/sound/pauses-and-stops", test_pauses_and_stops);
  g_test_add_func ("/desktop/sound/is-silent-without-a-device", test_without_a_device);
  g_test_add_func ("/desktop/sound/says-why-bytes-cannot-be-played", test_check);
  return g_test_run ();
}
