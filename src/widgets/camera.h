/* The arithmetic of zooming and panning over a board. */
#pragma once

#include "render/view.h"

typedef struct {
  GbVec centre; /* the point of the board in the middle of the area */
  double scale; /* 0 while the whole board is fitted */
} GbCamera;

/* What limits a camera: the board, and the view that fits all of it into the area. */
typedef struct {
  GbBox board;
  GbView fitted;
} GbCameraRange;

GbCameraRange gb_camera_range (GbBox board, int width, int height, int device_scale);

GbView gb_camera_get_view (GbCamera camera, const GbCameraRange *range);

/* The nearest that is in range, with a scale of 0 if that shows the whole board. */
GbCamera gb_camera_limit (GbCamera camera, const GbCameraRange *range);

/* Unlike the user's own panning, this shows as little as it can of what is beside the board. */
GbCamera gb_camera_aim (GbVec centre, double scale, const GbCameraRange *range);

GbCamera gb_camera_pan (GbCamera camera, GbVec pixels, const GbCameraRange *range);

/* The point under the fixed pixel stays there. */
GbCamera gb_camera_zoom (GbCamera camera, double factor, GbVec fixed, const GbCameraRange *range);

/* Eases the camera towards the goal for so long. Returns whether it has arrived. */
gboolean gb_camera_glide (GbCamera *camera, GbCamera goal, double seconds,
                          const GbCameraRange *range);
