/* A toast with a progress bar and a Cancel button, for a load that turns out to be long. */
#pragma once

#include <adwaita.h>

typedef struct GbProgress GbProgress;

/* It stays out of sight until the first report. The overlay must outlive it. */
GbProgress *gb_progress_new (AdwToastOverlay *toasts, const char *path);

/* Also cancels, and takes the toast away. */
void gb_progress_free (GbProgress *progress);

GCancellable *gb_progress_get_cancellable (GbProgress *progress);
void gb_progress_report (GbProgress *progress, double share);
