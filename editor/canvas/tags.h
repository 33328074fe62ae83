/* Short texts on the canvas, which keep their size at any zoom. */
#pragma once

#include "canvas/marks.h"

typedef enum {
  GB_TAG_SOLID, /* like a key cap */
  GB_TAG_PLAIN,
  GB_TAG_ERROR,
} GbTagStyle;

/* Centres the text on the place. If taken is not NULL, it holds the GbBox of each tag so far, and
 * a tag that would cover one of them is left out, for which it returns FALSE. */
gboolean gb_marks_paint_tag (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style,
                             GArray *taken);

/* The same, but pushed into the view if it would stick out. */
void gb_marks_paint_caption (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style);

/* Badges of one kind look alike, so the one under the pointer tells its name. */
void gb_marks_paint_name (const GbMarks *marks, GbId hovered);
