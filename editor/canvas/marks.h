/* What the editor paints over a board: halos, ghosts, obstacles and the rubber band. */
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

/* Strokes the present path with a border of the table's colour, so that it shows over anything. */
void gb_marks_stroke (const GbMarks *marks, GbColour colour, double pixels, double opacity);

void gb_marks_paint_halo (const GbMarks *marks, const GbGizmo *gizmo, GbPose pose, double opacity);
void gb_marks_paint_selection (const GbMarks *marks, const GbFeedback *feedback);

/* The pointer may be NULL. */
void gb_marks_paint_feedback (const GbMarks *marks, const GbFeedback *feedback,
                              const GbPointer *pointer);
