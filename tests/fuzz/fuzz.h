/* What the fuzzers ask of a reader beyond not crashing. */
#pragma once

#include "formats/readers.h"
#include "formats/save.h"
#include "sim/world.h"

#include <stdint.h>

#define FUZZ_TICKS 4

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size); /* NOLINT: libFuzzer names it */

static inline void
fuzz_check_message (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_null (strchr (message, '\n'));
}

/* What is saved opens again, with nothing to mend, and is then saved alike. */
static inline void
fuzz_check_saving (const GbBoard *board, GbFormat format)
{
  g_autoptr (GBytes) first = gb_save_to_bytes (board, format, NULL, NULL);
  g_autoptr (GbLoaded) loaded = gb_load_bytes (first, "saved", NULL);
  g_autoptr (GBytes) second = NULL;

  g_assert_nonnull (loaded);
  if (format != GB_FORMAT_GB)
    return;
  second = gb_save_to_bytes (loaded->board, format, NULL, NULL);
  g_assert_true (loaded->may_overwrite);
  g_assert_true (g_bytes_equal (first, second));
}

/* For an importer once a reader has fed it. */
static inline void
fuzz_check_import (GbImporter *importer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_importer_finish (importer, &error);
  g_autoptr (GbWorld) world = NULL;

  if (loaded == NULL) {
    fuzz_check_message (error->message);
    return;
  }
  for (guint i = 0; i < loaded->warnings->len; i++)
    fuzz_check_message (g_array_index (loaded->warnings, GbWarning, i).message);
  for (GbFormat format = 0; gb_save_formats[format].key != NULL; format++)
    fuzz_check_saving (loaded->board, format);
  world = gb_world_new (loaded->board);
  for (int tick = 0; tick < FUZZ_TICKS; tick++)
    gb_world_tick (world);
}
