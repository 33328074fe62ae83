#include "formats/save.h"

#include "formats/classic.h"
#include "formats/files.h"
#include "formats/writers.h"
#include "model/error.h"
#include "model/nesting.h"

#include <glib/gi18n.h>

GBytes *
gb_save_to_bytes (const GbBoard *board, GbFormat format, GPtrArray *losses, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GbBoard) reduced = NULL;

  g_return_val_if_fail (format != GB_FORMAT_PINGBALL, NULL);

  if (!gb_board_check_limits (board, error) || !gb_nesting_check_board (board, error))
    return NULL;
  if (format != GB_FORMAT_GB)
    board = reduced = gb_classic_reduce (board, format, losses);

  if (format == GB_FORMAT_TEXT)
    gb_write_text (out, board);
  else
    gb_write_xml (out, board, format);
  if (out->len > GB_MAX_FILE_BYTES) {
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A board’s file is at most %d MiB"),
                 GB_MAX_FILE_MIB);
    return NULL;
  }
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

gboolean
gb_save_file (const GbBoard *board, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gb_save_to_bytes (board, GB_FORMAT_GB, NULL, error);

  return bytes != NULL && gb_save_bytes_to_file (bytes, path, error);
}
