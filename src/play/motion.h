/* One ball's motion in the terms of a physics lesson. Energies are in units of mass × L²/s². */
#pragma once

#include "sim/world.h"

/* One ball for the whole of a run: its number may pass to another once it has gone. */
typedef struct {
  GbBallId id;
  guint serial;
} GbBallHandle;

typedef struct {
  gboolean exists; /* if not, the rest is zero */
  guint serial;
  GbVec position, velocity;
  double speed;
  double height;  /* against gravity, from the board's lowest corner to the ball's centre */
  double kinetic; /* with that of its spin */
  double potential, total;
} GbMotion;

/* Takes any number, even one that no ball has. */
GbMotion gb_motion_measure (const GbWorld *world, GbBallId ball);

/* Accepts NULL. */
static inline gboolean
gb_motion_is_of (const GbMotion *motion, GbBallHandle ball)
{
  return motion != NULL && motion->exists && motion->serial == ball.serial;
}

/* Runs the world on to the end, and writes a row for each moment at which the ball exists. */
gboolean gb_motion_export (GbWorld *world, const GbInputs *inputs, guint64 end, GbBallHandle ball,
                           const char *path, GError **error);
