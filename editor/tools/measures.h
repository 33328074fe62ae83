/* How a gizmo is resized. No kind says: its lengths are tried, to see which stretch its box. */
#pragma once

#include "model/kind.h"

typedef struct {
  const GbProperty *property; /* NULL if the box is of a set size along this axis */
  double rate;                /* how far the box grows for each L of the property */
} GbMeasure;

/* Along the gizmo's own axes. One property, such as a radius, may serve for both. */
typedef struct {
  GbMeasure x, y;
} GbMeasures;

/* A gizmo with points has none, since it is shaped by those. */
GbMeasures gb_measures_find (const GbGizmo *gizmo);

GbVec gb_measures_get_size (const GbGizmo *gizmo);

/* Where a corner or the middle of a side is on the board. Each coordinate of a side is -1, 0 or 1.
 */
GbVec gb_measures_locate (const GbGizmo *gizmo, GbVec side);

/* Brings the box of a gizmo that is not yet shared as near to the size as its properties allow, by
 * moving one side and leaving the opposite one where it is. */
void gb_measures_resize (GbGizmo *gizmo, GbVec side, GbVec size);
