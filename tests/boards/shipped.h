/* Opens the boards in data/boards. */
#pragma once

#include "formats/load.h"
#include "support/scripts.h"

#define TEST_BOARDS_FOLDER "../data/boards"

/* Fails unless every line of the file is understood. */
static inline GbLoaded *
test_load_shipped_board (const char *file_name)
{
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded =
    gb_load_file (g_test_get_filename (G_TEST_DIST, TEST_BOARDS_FOLDER, file_name, NULL), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_true (loaded->may_overwrite);
  return loaded;
}

static inline GbWorld *
test_start_shipped_board (const char *file_name)
{
  g_autoptr (GbLoaded) loaded = test_load_shipped_board (file_name);

  return gb_world_new (loaded->board);
}

static inline GbId
test_find_gizmo (const GbWorld *world, const char *name)
{
  GB_BOARD_FOR_EACH (record, gb_world_get_board (world))
    if (gb_record_as_gizmo (record) != NULL
        && g_str_equal (gb_record_as_gizmo (record)->name, name))
      return record->id;
  g_error ("No gizmo is named “%s”", name);
}

static inline void
test_assert_shows (const GbWorld *world, const char *display, const char *expected)
{
  GbId id = test_find_gizmo (world, display);
  g_autofree char *text = gb_world_expand_text (world, test_get_look (world, id).label.text);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpfloat (gb_world_get_live (world, id, 1).opacity, ==, 1);
}
