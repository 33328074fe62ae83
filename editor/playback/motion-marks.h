#pragma once

#include "area.h"

typedef enum {
  GB_OVERLAY_ARROWS,
  GB_OVERLAY_TRAILS,
} GbMotionOverlay;

/* Each is one of the user's settings. */
gboolean gb_motion_overlay_is_shown (GbMotionOverlay overlay);
void gb_motion_overlay_set_shown (GbMotionOverlay overlay, gboolean shown);

/* Draws trails and velocity arrows over a new play view, whenever the settings ask for them. */
void gb_motion_marks_attach (GbWorkbench *bench);
