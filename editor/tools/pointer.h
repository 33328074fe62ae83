#pragma once

#include "render/view.h"

#define GB_POINTER_REACH_PIXELS 5

typedef struct {
  GbVec point;     /* in board coordinates */
  double reach;    /* how far off a click may be, in L */
  gboolean extend; /* Shift is held */
  GbView view;
} GbPointer;

static inline GbPointer
gb_pointer_in_view (const GbView *view, GbVec pixels, gboolean extend)
{
  return (GbPointer){ gb_view_to_board (view, pixels), GB_POINTER_REACH_PIXELS / view->scale,
                      extend, *view };
}
