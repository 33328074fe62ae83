#include "play/replay.h"

#include "formats/files.h"
#include "formats/save.h"
#include "model/check.h"
#include "model/error.h"
#include "sim/world.h"

#include <glib/gi18n.h>

#define GROUP "Gizmoball Replay"
#define FORMAT_VERSION 1
#define HASH_DIGITS 32

char *
gb_board_compute_hash (const GbBoard *board)
{
  g_autoptr (GbBoard) unchecked = gb_board_copy (board);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *hash = NULL;

  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_check (record) != NULL)
      gb_board_put (unchecked, record->id, NULL);
  bytes = gb_save_to_bytes (unchecked, GB_FORMAT_GB, NULL, NULL);

  /* An imported board can be too large to save, and then no replay is told from another's. */
  if (bytes == NULL)
    return g_strnfill (HASH_DIGITS, '0');
  hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  return g_strndup (hash, HASH_DIGITS);
}

GbReplay *
gb_replay_new_hashed (const GbBoard *board, const char *hash, const GbInputs *inputs, guint64 ticks)
{
  GbReplay *replay = g_new (GbReplay, 1);

  *replay = (GbReplay){
    .board_name = g_strdup (gb_board_get_settings (board)->name),
    .board_hash = g_strdup (hash),
    .physics_version = GB_PHYSICS_VERSION,
    .ticks = ticks,
    .inputs =
      g_array_append_vals (gb_inputs_new (), inputs->data, gb_inputs_count_before (inputs, ticks)),
  };
  return replay;
}

GbReplay *
gb_replay_new (const GbBoard *board, const GbInputs *inputs, guint64 ticks)
{
  g_autofree char *hash = gb_board_compute_hash (board);

  return gb_replay_new_hashed (board, hash, inputs, ticks);
}

void
gb_replay_free (GbReplay *replay)
{
  g_free (replay->board_name);
  g_free (replay->board_hash);
  g_clear_pointer (&replay->inputs, g_array_unref);
  g_free (replay);
}

gboolean
gb_replay_check (const GbReplay *replay, const GbBoard *board, GError **error)
{
  g_autofree char *hash = gb_board_compute_hash (board);

  if (!g_str_equal (hash, replay->board_hash))
    g_set_error_literal (error, GB_ERROR, GB_ERROR_FILE,
                         _ ("The replay is of another board, or this one has changed since"));
  else if (replay->physics_version != GB_PHYSICS_VERSION)
    g_set_error (error, GB_ERROR, GB_ERROR_FILE,
                 _ ("The replay needs version %d of the physics, and this is version %d"),
                 replay->physics_version, GB_PHYSICS_VERSION);
  else
    return TRUE;
  return FALSE;
}

GBytes *
gb_replay_to_bytes (const GbReplay *replay)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GString) inputs = g_string_new (NULL);
  gsize length = 0;
  char *text;

  gb_inputs_append (inputs, replay->inputs);
  g_key_file_set_integer (file, GROUP, "version", FORMAT_VERSION);
  g_key_file_set_string (file, GROUP, "name", replay->board_name);
  g_key_file_set_string (file, GROUP, "board", replay->board_hash);
  g_key_file_set_integer (file, GROUP, "physics", replay->physics_version);
  g_key_file_set_uint64 (file, GROUP, "ticks", replay->ticks);
  g_key_file_set_string (file, GROUP, "inputs", inputs->str);
  text = g_key_file_to_data (file, &length, NULL);
  return g_bytes_new_take (text, length);
}

static gboolean
read_text (GKeyFile *file, const char *key, char **text, GError **error)
{
  GError *cause = NULL;

  /* After a bad escape GLib gives both a text and an error. */
  *text = g_key_file_get_string (file, GROUP, key, &cause);
  if (cause == NULL)
    return TRUE;
  g_propagate_error (error, cause);
  return FALSE;
}

static gboolean
read_count (GKeyFile *file, const char *key, guint64 most, guint64 *count, GError **error)
{
  g_autofree char *text = NULL;

  return read_text (file, key, &text, error)
         && g_ascii_string_to_unsigned (g_strstrip (text), 10, 0, most, count, error);
}

static gboolean
read_replay (GKeyFile *file, GbReplay *replay, GError **error)
{
  guint64 version = 0, physics_version = 0;
  g_autofree char *inputs = NULL;

  if (!read_count (file, "version", G_MAXINT, &version, error))
    return FALSE;
  if (version > FORMAT_VERSION) {
    g_set_error (error, GB_ERROR, GB_ERROR_FILE,
                 _ ("It is in version %d of the format, which needs a newer Gizmoball"),
                 (int) version);
    return FALSE;
  }
  if (!read_text (file, "name", &replay->board_name, error)
      || !read_text (file, "board", &replay->board_hash, error)
      || !read_count (file, "physics", G_MAXINT, &physics_version, error)
      || !read_count (file, "ticks", G_MAXUINT32, &replay->ticks, error)
      || !read_text (file, "inputs", &inputs, error))
    return FALSE;
  g_strstrip (replay->board_hash);
  replay->physics_version = (int) physics_version;
  replay->inputs = gb_inputs_parse (inputs, error);
  return replay->inputs != NULL;
}

GbReplay *
gb_replay_load_bytes (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GbReplay) replay = g_new0 (GbReplay, 1);
  g_autoptr (GError) cause = NULL;

  if (g_bytes_get_size (bytes) > GB_MAX_FILE_BYTES)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("%s: A replay is at most %d MiB"), name,
                 GB_MAX_FILE_MIB);
  else if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL)
           || !g_key_file_has_group (file, GROUP))
    g_set_error (error, GB_ERROR, GB_ERROR_FILE, _ ("%s: This is not a replay"), name);
  else if (!read_replay (file, replay, &cause))
    g_set_error (error, GB_ERROR, GB_ERROR_FILE, "%s: %s", name, cause->message);
  else
    return g_steal_pointer (&replay);
  return NULL;
}

GbReplay *
gb_replay_load_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gb_read_file (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return bytes != NULL ? gb_replay_load_bytes (bytes, name, error) : NULL;
}
