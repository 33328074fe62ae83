/* A decoded sound. */
#pragma once

#include <glib.h>

typedef struct {
  int n_channels; /* 1 or 2 */
  int frames_per_second;
  gsize n_samples;
  gint16 samples[]; /* the channels take turns */
} GbRecording;

/* From the bytes of a sound file. NULL, with the reason, if they cannot be played. Free it with
 * g_free(). It is cut short if another thread sets the flag. */
GbRecording *gb_recording_new (GBytes *data, const gboolean *is_cancelled, GError **error);
