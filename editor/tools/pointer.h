/* The mouse, a finger or the keyboard's cursor, as the tools see it. */
#pragma once

#include "model/record.h"
#include "render/view.h"

#define GB_POINTER_REACH_PIXELS 5

typedef struct {
  GbVec point;     /* in board coordinates */
  double reach;    /* how far off a click may be, in L */
  gboolean extend; /* Shift is held */
  GbView view;
  gboolean unsnapped; /* Ctrl is held */
  gboolean is_double; /* this is the second press of a double click */
  gboolean is_cursor; /* it is the keyboard's */
  GbId target;        /* what the cursor has stepped to, whatever covers it */
  double step;        /* what it snaps to, in L; the toolbox fills this in */
} GbPointer;

static inline GbPointer
gb_pointer_in_view (const GbView *view, GbVec pixels, gboolean extend)
{
  return (GbPointer){ gb_view_to_board (view, pixels), GB_POINTER_REACH_PIXELS / view->scale,
                      extend, *view };
}
