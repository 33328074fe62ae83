/* What the editor paints over a board: halos, ghosts and the rubber band. */
#pragma once

#include "render/theme.h"
#include "tools/tool.h"

#include <cairo.h>

typedef struct {
  cairo_t *cr;
  const GbView *view;
  const GbTheme *theme;
  GbDocument *document;
} GbMarks;

/* Between these two, cr is in board coordinates. */
void gb_marks_begin (const GbMarks *marks);
void gb_marks_end (const GbMarks *marks);

/* So many pixels, in L. */
static inline double
gb_marks_pixels (const GbMarks *marks, double pixels)
{
  return pixels / marks->view->scale;
}

void gb_marks_paint_halo (const GbMarks *marks, const GbGizmo *gizmo, GbPose pose, double opacity);
void gb_marks_paint_selection (const GbMarks *marks, GbId hovered);
void gb_marks_paint_feedback (const GbMarks *marks, const GbFeedback *feedback);
