#include "geometry/trig.h"

/* Taylor series in x², highest power first. Within ±45° the next term is below rounding. */
static const double sine_terms[] = {
  -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880,
  -1.0 / 5040,          1.0 / 120,        -1.0 / 6,        1,
};
static const double cosine_terms[] = {
  -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320,
  -1.0 / 720,         1.0 / 24,        -1.0 / 2,       1,
};

GbVec
gb_direction (double degrees)
{
  static const GbVec quarter_turns[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  gint64 quarters = (gint64) (degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
  double x = (degrees - 90 * (double) quarters) * GB_RADIANS_PER_DEGREE;
  GbVec series = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (sine_terms); i++)
    series = gb_vec_step (gb_vec (cosine_terms[i], sine_terms[i]), series, x * x);
  return gb_vec_turn (gb_vec (series.x, series.y * x), quarter_turns[(guint64) quarters % 4]);
}
