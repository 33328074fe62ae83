/* Opens the boards in data/boards. */
#pragma once

#include "formats/load.h"
#include "support/scripts.h"

/* Fails unless every line of the file is understood. */
static inline GbWorld *
test_start_shipped_board (const char *file_name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded =
    gb_load_file (g_test_get_filename (G_TEST_DIST, "../data/boards", file_name, NULL), &error);

  g_assert_no_error (error);
  g_assert_true (loaded->may_overwrite);
  return gb_world_new (loaded->board);
}
