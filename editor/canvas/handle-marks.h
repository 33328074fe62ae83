#pragma once

#include "canvas/marks.h"

/* The handles of the selected gizmo, or the points of the path being drawn. */
void gb_marks_paint_handles (const GbMarks *marks, const GbTool *tool);

/* The keyboard's. */
void gb_marks_paint_cursor (const GbMarks *marks, GbVec point);
