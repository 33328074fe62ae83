#pragma once

#include "marks.h"

/* Wires between gizmos as arrows, and bound keys as key caps on their gizmos. */
void gb_marks_paint_wires (const GbMarks *marks, const GbFeedback *feedback);
