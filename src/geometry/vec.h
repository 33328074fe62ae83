/* Points and directions in the plane. Lengths are in L; x runs right and y runs down, so a
 * positive turn is clockwise on screen. */
#pragma once

#include <glib.h>
#include <math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* MIN and MAX, but compilers make branches of those, and geometry is hard to predict. */
static inline double
gb_min (double a, double b)
{
#ifdef __SSE2__
  return _mm_cvtsd_f64 (_mm_min_pd (_mm_set1_pd (a), _mm_set1_pd (b)));
#else
  return MIN (a, b);
#endif
}

static inline double
gb_max (double a, double b)
{
#ifdef __SSE2__
  return _mm_cvtsd_f64 (_mm_max_pd (_mm_set1_pd (a), _mm_set1_pd (b)));
#else
  return MAX (a, b);
#endif
}

/* Never gives −0, which would be written with its sign. */
static inline double
gb_negate (double number)
{
  return 0 - number;
}

typedef struct {
  double x, y;
} GbVec;

static inline GbVec
gb_vec (double x, double y)
{
  return (GbVec){ x, y };
}

static inline GbVec
gb_vec_add (GbVec a, GbVec b)
{
  return gb_vec (a.x + b.x, a.y + b.y);
}

static inline GbVec
gb_vec_sub (GbVec a, GbVec b)
{
  return gb_vec (a.x - b.x, a.y - b.y);
}

static inline GbVec
gb_vec_scale (GbVec v, double factor)
{
  return gb_vec (v.x * factor, v.y * factor);
}

/* from + direction * amount */
static inline GbVec
gb_vec_step (GbVec from, GbVec direction, double amount)
{
  return gb_vec (from.x + direction.x * amount, from.y + direction.y * amount);
}

static inline GbVec
gb_vec_mix (GbVec from, GbVec to, double share)
{
  return gb_vec_step (from, gb_vec_sub (to, from), share);
}

/* Whether a <= b and c <= d in both coordinates, found without a branch. */
static inline gboolean
gb_vec_all_ordered (GbVec a, GbVec b, GbVec c, GbVec d)
{
#ifdef __SSE2__
  __m128d first = _mm_cmple_pd (_mm_set_pd (a.y, a.x), _mm_set_pd (b.y, b.x));
  __m128d second = _mm_cmple_pd (_mm_set_pd (c.y, c.x), _mm_set_pd (d.y, d.x));

  return _mm_movemask_pd (_mm_and_pd (first, second)) == 3;
#else
  return (a.x <= b.x) & (a.y <= b.y) & (c.x <= d.x) & (c.y <= d.y);
#endif
}

static inline double
gb_vec_dot (GbVec a, GbVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
gb_vec_cross (GbVec a, GbVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
gb_vec_length2 (GbVec v)
{
  return gb_vec_dot (v, v);
}

static inline double
gb_vec_length (GbVec v)
{
  return sqrt (gb_vec_length2 (v));
}

static inline double
gb_vec_distance (GbVec a, GbVec b)
{
  return gb_vec_length (gb_vec_sub (a, b));
}

static inline gboolean
gb_vec_equal (GbVec a, GbVec b)
{
  return a.x == b.x && a.y == b.y;
}

/* The zero vector has no direction, so it is given one: up. */
static inline GbVec
gb_vec_unit (GbVec v)
{
  double length = gb_vec_length (v);

  return length > 0 ? gb_vec (v.x / length, v.y / length) : gb_vec (0, -1);
}

/* A quarter turn clockwise. */
static inline GbVec
gb_vec_perp (GbVec v)
{
  return gb_vec (-v.y, v.x);
}

/* Turns v by the angle that takes (1, 0) to the unit vector axis. */
static inline GbVec
gb_vec_turn (GbVec v, GbVec axis)
{
  return gb_vec (v.x * axis.x - v.y * axis.y, v.x * axis.y + v.y * axis.x);
}

static inline GbVec
gb_vec_turn_back (GbVec v, GbVec axis)
{
  return gb_vec_turn (v, gb_vec (axis.x, -axis.y));
}
