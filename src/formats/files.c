#include "formats/files.h"

#include <errno.h>

#define BLOCK_BYTES 65536

/* Stops just past the limit, since a pipe or a device may have no end. */
GBytes *
gb_read_file (const char *path, GError **error)
{
  g_autoptr (FILE) file = fopen (path, "rb");
  g_autoptr (GByteArray) contents = NULL;
  guint8 block[BLOCK_BYTES];

  if (file != NULL) {
    contents = g_byte_array_new ();
    while (!feof (file) && !ferror (file) && contents->len <= GB_MAX_FILE_BYTES)
      g_byte_array_append (contents, block, (guint) fread (block, 1, sizeof block, file));
  }
  if (file == NULL || ferror (file)) {
    gb_set_file_error (error, path, errno);
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}
