/* Two other games write scripts with many of our keywords. Read as ours, they would give a board
 * that is nothing like the one meant. */
#include "formats/text-private.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define MIN_SIZE_IN_PIXELS 8

static const char three_dimensional[] = N_ ("The line belongs to a three-dimensional board");
static const char ecnu[] = N_ ("The line belongs to the different game of ECNU’s course");

typedef struct {
  const char *keyword;
  guint first_number; /* the index of the word */
  guint min_numbers;
  const char *verdict;
} Sign;

/* clang-format off */
static const Sign signs[] = {
  { "Gravity", 1, 3, three_dimensional },   { "TimePerUpdate", 1, 1, three_dimensional },
  { "Ball", 2, 6, three_dimensional },      { "Absorber", 2, 6, three_dimensional },
  { "Cube", 2, 3, three_dimensional },      { "Sphere", 2, 3, three_dimensional },
  { "TriangleA", 2, 3, three_dimensional }, { "TriangleB", 2, 3, three_dimensional },
  { "TriangleC", 2, 3, three_dimensional },

  { "SquareBumper", 2, 4, ecnu },   { "CircleBumper", 2, 4, ecnu },
  { "TriangleBumper", 2, 4, ecnu }, { "TrapezoidBumper", 2, 4, ecnu },
  { "AbsorberGizmo", 2, 4, ecnu },  { "rectangle", 1, 4, ecnu },
  { "echelon", 1, 4, ecnu },        { "darkhole", 1, 4, ecnu },
  { "baffle", 1, 4, ecnu },         { "VerticalPipe", 1, 4, ecnu },
  { "RightPipe", 1, 4, ecnu },
};
/* clang-format on */

guint
gb_text_count_numbers (char *const *words)
{
  guint count = 0;
  double number = 0;

  while (words[count] != NULL && gb_number_parse (words[count], &number, NULL))
    count++;
  return count;
}

/* "circle 217 140 50 50" has no name, and a width and an equal height in pixels. */
static gboolean
is_pixel_shape (char *const *words)
{
  return (g_str_equal (words[0], "circle") || g_str_equal (words[0], "triangle")
          || g_str_equal (words[0], "ball"))
         && gb_text_count_numbers (words + 1) >= 4 && g_str_equal (words[3], words[4])
         && g_ascii_strtod (words[3], NULL) >= MIN_SIZE_IN_PIXELS && strchr (words[3], '.') == NULL;
}

const char *
gb_text_identify_foreign (char *const *words)
{
  guint n_words = g_strv_length ((char **) words);

  for (const Sign *sign = signs; sign < signs + G_N_ELEMENTS (signs); sign++)
    if (n_words >= sign->first_number + sign->min_numbers
        && g_ascii_strcasecmp (sign->keyword, words[0]) == 0
        && gb_text_count_numbers (words + sign->first_number) >= sign->min_numbers)
      return sign->verdict;
  return is_pixel_shape (words) ? ecnu : NULL;
}
