/* What the library shows of a board. Any thread may make one, and it is cached on disk until the
 * board's file, the theme or the language changes. */
#pragma once

#include "render/theme.h"

/* The longer side of the picture, in logical pixels. */
#define GB_PREVIEW_PIXELS 440

typedef struct {
  char *name; /* may be empty */
  char *description;
  char *hash;
  gboolean keeps_score;
  GBytes *png;
  gboolean was_cached;
} GbPreview;

GbPreview *gb_preview_make (const char *path, const GbTheme *theme, int device_scale,
                            GError **error);
void gb_preview_free (GbPreview *preview);

/* A text that changes whenever the preview would. */
char *gb_preview_stamp (const char *path, const GbTheme *theme, int device_scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbPreview, gb_preview_free)
