/* Loads and saves boards as strings. The file is always called "f". */
#pragma once

#include "formats/save.h"
#include "model/error.h"
#include "model/value.h"
#include "support/boards.h"

/* A .gb file with the parts on its second line and onward. */
#define GB_FILE(parts) "<board version='1'>\n" parts "</board>"

/* Each repetition has its number between the two parts. */
static inline char *
repeat_numbered (const char *start, const char *before, const char *after, guint count,
                 const char *end)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%u%s", before, i, after);
  return g_string_free (g_string_append (text, end), FALSE);
}

static inline GbLoaded *
try_load (const char *data, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);

  return gb_load_bytes (bytes, "f", error);
}

static inline GbLoaded *
load (const char *text)
{
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded = try_load (text, strlen (text), &error);

  g_assert_no_error (error);
  return loaded;
}

static inline char *
save (const GbBoard *board, GbFormat format, GPtrArray *losses)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = gb_save_to_bytes (board, format, losses, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static inline void
assert_same_board (const GbBoard *a, const GbBoard *b)
{
  g_autofree char *text_a = save (a, GB_FORMAT_GB, NULL);
  g_autofree char *text_b = save (b, GB_FORMAT_GB, NULL);

  g_assert_cmpstr (text_a, ==, text_b);
}

/* The second file must be faultless. */
static inline void
assert_reads_as (const GbLoaded *loaded, const char *text)
{
  g_autoptr (GbLoaded) expected = load (text);

  g_assert_cmpuint (expected->warnings->len, ==, 0);
  assert_same_board (loaded->board, expected->board);
}

/* The pattern has a line for each warning, as in "f:3: *“x”*". */
static inline void
assert_warnings (const GbLoaded *loaded, const char *pattern)
{
  g_auto (GStrv) patterns = g_strsplit (pattern, "\n", -1);

  for (guint i = 0; i < loaded->warnings->len; i++) {
    g_autofree char *text =
      gb_warning_to_string (&g_array_index (loaded->warnings, GbWarning, i), "f");

    if (i >= g_strv_length (patterns) || !g_pattern_match_simple (patterns[i], text))
      g_error ("Warning %u is “%s”, which does not fit:\n%s", i + 1, text, pattern);
  }
  g_assert_cmpuint (loaded->warnings->len, ==, g_strv_length (patterns));
}

static inline void
assert_mended (const char *faulty, const char *warnings, const char *mended)
{
  g_autoptr (GbLoaded) loaded = load (faulty);

  assert_warnings (loaded, warnings);
  assert_reads_as (loaded, mended);
}

/* The faults are told, but there is nothing to mend. */
static inline void
assert_kept (const char *faulty, const char *warnings)
{
  g_autoptr (GbLoaded) loaded = load (faulty);

  assert_warnings (loaded, warnings);
  g_assert_true (loaded->may_overwrite);
}

static inline void
assert_opens_with (const char *text, const char *warnings)
{
  g_autoptr (GbLoaded) loaded = load (text);

  assert_warnings (loaded, warnings);
}

static inline void
assert_saves_unchanged (const char *text)
{
  g_autoptr (GbLoaded) loaded = load (text);
  g_autofree char *saved = save (loaded->board, GB_FORMAT_GB, NULL);

  assert_warnings (loaded, "");
  g_assert_cmpstr (saved, ==, text);
}

static inline void
assert_refused (const char *text, GbError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = try_load (text, strlen (text), &error);

  g_assert_null (loaded);
  g_assert_error (error, GB_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” does not fit “%s”", error->message, pattern);
}
