#pragma once

#include "canvas/marks.h"

/* The keys among an array of GbRoute, as one cap on each gizmo that they work. A cap that would
 * cover one of the taken boxes is left out. */
void gb_marks_paint_key_caps (const GbMarks *marks, const GArray *routes, GArray *taken);
