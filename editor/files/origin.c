#include "files/origin.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

void
gb_origin_assign (GbOrigin *origin, const GbOrigin *other)
{
  GbOrigin copy = { g_strdup (other->path), g_strdup (other->version), other->may_overwrite };

  gb_origin_clear (origin);
  *origin = copy;
}

void
gb_origin_clear (GbOrigin *origin)
{
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->version, g_free);
}

char *
gb_origin_dup_name (const GbOrigin *origin)
{
  return origin->path != NULL ? g_filename_display_basename (origin->path)
                              : g_strdup (_ ("Untitled"));
}

/* The tag is a time, which some file systems keep only to the second, so the size backs it up. */
static char *
read_version (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}

void
gb_origin_note_version (GbOrigin *origin)
{
  g_free (origin->version);
  origin->version = read_version (origin->path);
}

gboolean
gb_origin_has_changed (const GbOrigin *origin)
{
  g_autofree char *version = origin->path != NULL ? read_version (origin->path) : NULL;

  return version != NULL && g_strcmp0 (version, origin->version) != 0;
}
