/* Writes the sounds that come with the program: synthesize NOISES.flac MUSIC.flac */
#include "compose.h"

#include <sndfile.h>

#define PEAK 0.9
#define NOISE_FRAMES (3 * RATE)

/* Each has an equal share of the file, in the order of GbNoise, and is padded with silence. */
static Track
compose_noises (void)
{
  Track all = track_new (GB_N_NOISES * NOISE_FRAMES, 1);

  for (GbNoise noise = GB_NOISE_NONE + 1; noise < GB_N_NOISES; noise++) {
    Track share = { all.samples + (gsize) noise * NOISE_FRAMES, NOISE_FRAMES, 1 };

    compose_noise (share, noise);
    normalize (share, PEAK);
  }
  return all;
}

/* Takes the track. */
static gboolean
save (Track track, const char *path)
{
  SF_INFO info = { .samplerate = RATE,
                   .channels = track.n_channels,
                   .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16 };
  g_autofree float *samples = track.samples;
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);
  gboolean is_saved;

  normalize (track, PEAK);
  is_saved = file != NULL && sf_writef_float (file, samples, track.n_frames) == track.n_frames;
  if (!is_saved)
    g_printerr ("%s: %s\n", path, sf_strerror (file));
  return file != NULL && sf_close (file) == 0 && is_saved;
}

int
main (int argc, char **argv)
{
  return argc == 3 && save (compose_noises (), argv[1]) && save (compose_music (), argv[2]) ? 0 : 1;
}
