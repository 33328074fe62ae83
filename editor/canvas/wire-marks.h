#pragma once

#include "canvas/marks.h"

/* Wires between gizmos as arrows, bound keys as key caps on their gizmos, and the references of the
 * selected gizmo as dashed arrows. */
void gb_marks_paint_wires (const GbMarks *marks, const GbFeedback *feedback);

/* One bold arrow along a segment or an arc. */
void gb_marks_paint_arrow (const GbMarks *marks, const GbShape *route, GbHue hue, double opacity);
