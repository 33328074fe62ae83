/* Decides which of the built-in noises a tick makes. However much happens, they are few: those of
 * a kind in each third of the board become one, and a noise that keeps coming grows quieter. */
#pragma once

#include "sim/world.h"

#define GB_FOLEY_ZONES 3

typedef struct {
  GbNoise noise;
  double gain;  /* from 0 to 1 */
  double pan;   /* from -1 at the left wall to 1 at the right */
  double pitch; /* 1 as it was made */
} GbStrike;

/* Starts as zeros. */
typedef struct {
  struct GbFoleyNoise {
    double fatigue;
    struct GbFoleyZone {
      guint rest_ticks; /* before it may sound again, unless much louder */
      double last_gain;

      /* Of the present tick. */
      double energy;
      GbStrike loudest;
    } zones[GB_FOLEY_ZONES];
  } noises[GB_N_NOISES];

  GbStrike strikes[GB_N_NOISES * GB_FOLEY_ZONES];
} GbFoley;

/* Call it after each tick. Lends the strikes until the next. */
const GbStrike *gb_foley_hear_tick (GbFoley *foley, const GbWorld *world, guint *n_strikes);
