/* Seeded random numbers whose whole state is one integer, so that snapshots can copy it. */
#pragma once

#include <glib.h>

/* From 0 up to but not including 1, by SplitMix64. Any state will do as a seed. */
static inline double
gb_random_next (guint64 *state)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return (double) ((bits ^ (bits >> 31)) >> 11) / 0x1p53;
}
