/* Paths as text: "0 0, 4 0 90, 6 2" is three vertices, each an x, a y and an optional bend. */
#pragma once

#include "geometry/shape.h"

/* Free the result with g_free(). */
GbPath *gb_path_parse (const char *text, GError **error);
GbPath *gb_path_dup (const GbPath *path);
gboolean gb_path_equal (const GbPath *a, const GbPath *b);
void gb_path_append (GString *text, const GbPath *path);
