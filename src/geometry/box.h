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
  return (GbBox){ { gb_min (a.x, b.x), gb_min (a.y, b.y) },
                  { gb_max (a.x, b.x), gb_max (a.y, b.y) } };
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
  return (GbBox){ { gb_min (a.min.x, b.min.x), gb_min (a.min.y, b.min.y) },
                  { gb_max (a.max.x, b.max.x), gb_max (a.max.y, b.max.y) } };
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

static inline gboolean
gb_box_meets (GbBox a, GbBox b)
{
  return gb_vec_all_ordered (a.min, b.max, b.min, a.max);
}

static inline gboolean
gb_box_covers (GbBox outer, GbBox inner)
{
  return gb_vec_all_ordered (outer.min, inner.min, inner.max, outer.max);
}

static inline gboolean
gb_box_has (GbBox box, GbVec point)
{
  return gb_box_covers (box, (GbBox){ point, point });
}

/* The nearest point of the box. */
static inline GbVec
gb_box_clamp (GbBox box, GbVec point)
{
  return gb_vec (gb_min (gb_max (point.x, box.min.x), box.max.x),
                 gb_min (gb_max (point.y, box.min.y), box.max.y));
}
