/* Keeping to the grid. Steps are in L. */
#pragma once

#include "model/kind.h"
#include "model/settings.h"

/* The step when snapping is off, which only keeps the numbers in a file short. */
#define GB_SNAP_FINEST 0.01

double gb_snap_number (double number, double step);

/* To the nearest point of the grid that is on the board. */
GbVec gb_snap_point (GbVec point, double step, const GbSettings *settings);

/* To 15°, or to 1° when snapping is off. */
double gb_snap_degrees (double degrees, double step);

/* A ball is smaller than a cell, so it is never held to more than quarters. */
double gb_snap_get_step (const GbGizmo *gizmo, double step);

/* The nearest offset that puts the lead gizmo on the grid and keeps the footprint on the board. */
GbVec gb_snap_offset (const GbGizmo *lead, GbBox footprint, GbVec offset, double step,
                      const GbSettings *settings);
