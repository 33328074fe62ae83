#include "desktop/sound/recording.h"

#include "model/error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <sndfile.h>

/* Compressed silence takes next to no room in a file, but the usual amount in memory. */
#define MAX_MINUTES 10
#define MAX_FRAMES_PER_SECOND 192000

typedef struct {
  const guint8 *bytes;
  gsize length;
  sf_count_t position;
} Reader;

static sf_count_t
reader_get_length (void *reader)
{
  return (sf_count_t) ((Reader *) reader)->length;
}

static sf_count_t
reader_tell (void *reader)
{
  return ((Reader *) reader)->position;
}

static sf_count_t
reader_seek (sf_count_t offset, int whence, void *data)
{
  Reader *reader = data;
  sf_count_t length = reader_get_length (reader);
  sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? reader->position : length;

  reader->position = base + CLAMP (offset, -base, length - base);
  return reader->position;
}

static sf_count_t
reader_read (void *buffer, sf_count_t count, void *data)
{
  Reader *reader = data;

  count = MIN (count, reader_get_length (reader) - reader->position);
  if (count <= 0)
    return 0;
  memcpy (buffer, reader->bytes + reader->position, (gsize) count);
  reader->position += count;
  return count;
}

/* Read as fractions, since libsndfile wraps round the peaks of a lossy file when it converts. */
static GbRecording *
read_recording (SNDFILE *file, const SF_INFO *info, const gboolean *is_cancelled)
{
  gsize room = (gsize) (info->frames * info->channels);
  GbRecording *recording = g_malloc (sizeof (GbRecording) + room * sizeof (gint16));
  float block[4096];
  sf_count_t n_read;

  *recording = (GbRecording){ info->channels, info->samplerate };
  while (!g_atomic_int_get (is_cancelled)
         && (n_read =
               sf_read_float (file, block, MIN (G_N_ELEMENTS (block), room - recording->n_samples)))
              > 0)
    for (sf_count_t i = 0; i < n_read; i++)
      recording->samples[recording->n_samples++] =
        (gint16) (fmaxf (-1, fminf (block[i], 1)) * G_MAXINT16);
  return recording;
}

GbRecording *
gb_recording_new (GBytes *data, const gboolean *is_cancelled, GError **error)
{
  SF_VIRTUAL_IO io = { reader_get_length, reader_seek, reader_read, NULL, reader_tell };
  Reader reader = { g_bytes_get_data (data, NULL), g_bytes_get_size (data) };
  SF_INFO info = { 0 };
  SNDFILE *file = sf_open_virtual (&io, SFM_READ, &info, &reader);
  GbRecording *recording = NULL;

  if (file == NULL) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_FILE,
                         _ ("This is not a sound in a known format, such as WAV, FLAC or Ogg"));
    return NULL;
  }
  if (info.channels > 2 || info.samplerate > MAX_FRAMES_PER_SECOND
      || info.frames > (sf_count_t) info.samplerate * 60 * MAX_MINUTES)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT,
                 _ ("A sound may be mono or stereo, at up to %d Hz, for up to %d minutes"),
                 MAX_FRAMES_PER_SECOND, MAX_MINUTES);
  else
    recording = read_recording (file, &info, is_cancelled);
  sf_close (file);
  return recording;
}
