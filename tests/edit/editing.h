/* What the tests of editing share. */
#pragma once

#include "edit/commands.h"
#include "edit/draft.h"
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

/* From the source's default event to the target's default action. GB_ID_NONE if it is refused. */
static inline GbId
try_wire (GbDocument *document, GbId source, GbId target)
{
  g_autoptr (GbWire) wire =
    gb_wire_new ((GbSource){ .gizmo = source, .event = GB_EVENT_HIT }, target, GB_ACTION_DEFAULT);
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  GbId id = gb_draft_add (draft, &wire->record);

  return gb_draft_commit_and_select (draft, id, NULL) ? id : GB_ID_NONE;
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

/* The elements go inside a <board>, with the given attributes. */
static inline GbDocument *
open_document (const char *attributes, const char *gizmos, const char *wires)
{
  g_autofree char *xml = g_strdup_printf (
    "<board version='1' %s><gizmos>%s</gizmos><connections>%s</connections></board>", attributes,
    gizmos, wires);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_load_bytes (bytes, "test", &error);

  g_assert_no_error (error);
  return gb_document_new (loaded->board);
}

/* The names are separated by spaces. Lends the selection. */
static inline const GbIdSet *
select_named (GbDocument *document, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  for (char **word = words; *word != NULL; word++)
    gb_id_set_add (ids, find (document, *word)->record.id);
  gb_document_select (document, ids);
  return gb_document_get_selection (document);
}

static inline const GbIdSet *
select_all (GbDocument *document)
{
  gb_document_select_all (document);
  return gb_document_get_selection (document);
}

static inline void
assert_saves_as (GbDocument *document, GBytes *expected)
{
  g_autoptr (GBytes) actual = save (document);

  g_assert_true (g_bytes_equal (actual, expected));
}

/* How often the text is in the document's file, with ' standing for ". */
static inline guint
count_in_file (GbDocument *document, const char *text)
{
  g_autoptr (GBytes) saved = save (document);
  g_autoptr (GString) xml =
    g_string_new_len (g_bytes_get_data (saved, NULL), (gssize) g_bytes_get_size (saved));

  g_strdelimit (xml->str, "\"", '\'');
  return g_string_replace (xml, text, "", 0);
}

#define assert_file_has(document, text) g_assert_cmpuint (count_in_file (document, text), ==, 1)

/* Runs a command, whose last argument is left out, and expects the reason and no change. */
#define assert_command_refused(reason, command, document, ...)                                     \
  do {                                                                                             \
    g_autoptr (GError) refusal = NULL;                                                             \
    guint revision = gb_document_get_revision (document);                                          \
    g_assert_false (command (document, __VA_ARGS__, &refusal));                                    \
    g_assert_cmpstr (refusal->message, ==, reason);                                                \
    g_assert_cmpuint (gb_document_get_revision (document), ==, revision);                          \
  } while (0)
