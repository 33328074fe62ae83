/* The record that describes the board itself. */
#pragma once

#include "geometry/box.h"
#include "model/record.h"

typedef enum {
  GB_BACKDROP_STRETCHED,
  GB_BACKDROP_TILED,
} GbBackdropFit;

typedef struct {
  GbRecord record;
  char *name;
  char *description;
  int width, height;
  double gravity;         /* L/s² */
  double gravity_degrees; /* clockwise from straight down */
  double drag_per_second;
  double drag_per_length;
  gboolean sleeping;
  gboolean frees_stuck_balls;
  char *music;    /* one of the board's sounds */
  char *backdrop; /* one of the board's images */
  GbBackdropFit backdrop_fit;
  double tile_width;
} GbSettings;

extern const GbSchema gb_settings_schema;

GbVec gb_settings_get_gravity (const GbSettings *settings);

static inline GbBox
gb_settings_get_box (const GbSettings *settings)
{
  return gb_box_sized (settings->width, settings->height);
}
