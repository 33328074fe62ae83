/* Axis-aligned rectangles. Borders count as inside. */
#pragma once

#include "geometry/vec.h"

typedef struct {
  GbVec min, max;
} GbBox;

/* The box that adds nothing to a union. */
#define GB_BOX_EMPTY ((GbBox){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } })

static inline GbBox
gb_box_sized (double width, double height)
{
  return (GbBox){ { 0, 0 }, { width, height } };
}

static inline GbBox
gb_box_between (GbVec a, GbVec b)
{
  return (GbBox){ { MIN (a.x, b.x), MIN (a.y, b.y) }, { MAX (a.x, b.x), MAX (a.y, b.y) } };
}

static inline GbBox
gb_box_grow (GbBox box, double margin)
{
  return (GbBox){ { box.min.x - margin, box.min.y - margin },
                  { box.max.x + margin, box.max.y + margin } };
}

static inline GbBox
gb_box_around (GbVec centre, double radius)
{
  return gb_box_grow ((GbBox){ centre, centre }, radius);
}

static inline GbBox
gb_box_union (GbBox a, GbBox b)
{
  return (GbBox){ { MIN (a.min.x, b.min.x), MIN (a.min.y, b.min.y) },
                  { MAX (a.max.x, b.max.x), MAX (a.max.y, b.max.y) } };
}

static inline GbBox
gb_box_include (GbBox box, GbVec point)
{
  return gb_box_union (box, (GbBox){ point, point });
}

static inline GbVec
gb_box_size (GbBox box)
{
  return gb_vec_sub (box.max, box.min);
}

static inline GbVec
gb_box_centre (GbBox box)
{
  return gb_vec_scale (gb_vec_add (box.min, box.max), 0.5);
}

/* These two use & because the broad phase cannot predict their branches. */
static inline gboolean
gb_box_meets (GbBox a, GbBox b)
{
  return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
}

static inline gboolean
gb_box_covers (GbBox outer, GbBox inner)
{
  return (outer.min.x <= inner.min.x) & (inner.max.x <= outer.max.x) & (outer.min.y <= inner.min.y)
         & (inner.max.y <= outer.max.y);
}

static inline gboolean
gb_box_has (GbBox box, GbVec point)
{
  return gb_box_covers (box, (GbBox){ point, point });
}
