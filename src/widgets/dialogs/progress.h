/* A toast with a progress bar, for work that turns out to be long. The overlay must outlive it. */
#pragma once

#include <adwaita.h>

typedef struct GbProgress GbProgress;

/* For opening a file, with a Cancel button. It stays out of sight until the first report. */
GbProgress *gb_progress_new (AdwToastOverlay *toasts, const char *path);

/* For work that can neither report nor stop. It shows itself after a moment. */
GbProgress *gb_progress_new_pulsing (AdwToastOverlay *toasts, const char *title);

/* Also cancels, and takes the toast away. */
void gb_progress_free (GbProgress *progress);

GCancellable *gb_progress_get_cancellable (GbProgress *progress);
void gb_progress_report (GbProgress *progress, double share);
