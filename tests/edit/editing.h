/* What the tests of editing share. */
#pragma once

#include "edit/commands.h"
#include "formats/save.h"
#include "support/boards.h"

static inline const GbGizmo *
find (GbDocument *document, const char *name)
{
  return gb_names_find (gb_document_get_index (document)->names, name);
}

static inline gboolean
try_value (GbDocument *document, GbId id, const char *key, const char *text, GError **error)
{
  const GbRecord *record = gb_board_get (gb_document_get_board (document), id);

  return gb_document_set_value (document, id, gb_schema_find (record->schema, key), text, error);
}

static inline void
set_value (GbDocument *document, GbId id, const char *key, const char *text)
{
  g_autoptr (GError) error = NULL;

  try_value (document, id, key, text, &error);
  g_assert_no_error (error);
}

static inline void
assert_refused (GbDocument *document, GbId id, const char *key, const char *text,
                const char *reason)
{
  const GbRecord *before = gb_board_get (gb_document_get_board (document), id);
  g_autoptr (GError) error = NULL;

  g_assert_false (try_value (document, id, key, text, &error));
  g_assert_cmpstr (error->message, ==, reason);
  g_assert_true (gb_board_get (gb_document_get_board (document), id) == before);
}

static inline void
delete_one (GbDocument *document, GbId id)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (id);

  g_assert_true (gb_document_delete (document, ids, NULL));
}

static inline GBytes *
save (GbDocument *document)
{
  return gb_save_to_bytes (gb_document_get_board (document), GB_FORMAT_GB, NULL, NULL);
}

static inline void
assert_reopens (GbDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = save (document);
  g_autoptr (GbLoaded) loaded = gb_load_bytes (saved, "edited", &error);
  g_autoptr (GBytes) saved_again = NULL;

  g_assert_no_error (error);
  saved_again = gb_save_to_bytes (loaded->board, GB_FORMAT_GB, NULL, NULL);
  g_assert_true (g_bytes_equal (saved, saved_again));
}
