#include "library/preview.h"

#include "config.h"
#include "formats/files.h"
#include "formats/load.h"
#include "library/shelf.h"
#include "play/replay.h"
#include "render/picture.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdint.h>

/* The stamp, name, description, hash, whether it keeps score, and the picture. */
#define CACHE_TYPE "(ssssbay)"

/* A board looks its best once it has got going, and a game before its first ball is lost. */
#define GAME_WARM_UP_SECONDS 1.5
#define MACHINE_WARM_UP_SECONDS 15
#define MAX_WARM_UP_MICROSECONDS 1500000

char *
gb_preview_stamp (const char *path, const GbTheme *theme, int device_scale)
{
  g_autofree char *looks =
    g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) &theme->finish,
                                 offsetof (GbTheme, is_lively) - offsetof (GbTheme, finish));
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return g_strdup_printf ("%s %s %s %s %d %jd.%ld %jd", GB_VERSION, setlocale (LC_MESSAGES, NULL),
                          g_get_language_names ()[0], looks, device_scale,
                          (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec,
                          (intmax_t) status.st_size);
}

static GbPreview *
read_cached (const char *cache_path, const char *stamp)
{
  g_autoptr (GBytes) bytes = gb_read_file (cache_path, NULL);
  g_autoptr (GbPreview) preview = g_new0 (GbPreview, 1);
  g_autoptr (GVariant) cached = NULL;
  g_autoptr (GVariant) png = NULL;
  const char *cached_stamp = NULL;

  if (bytes == NULL)
    return NULL;
  cached =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CACHE_TYPE), bytes, FALSE));
  g_variant_get (cached, "(&ssssb@ay)", &cached_stamp, &preview->name, &preview->description,
                 &preview->hash, &preview->keeps_score, &png);
  preview->png = g_variant_get_data_as_bytes (png);
  preview->was_cached = TRUE;
  return g_str_equal (cached_stamp, stamp) ? g_steal_pointer (&preview) : NULL;
}

/* If this fails, the preview is merely made again next time. */
static void
write_cached (const char *cache_path, const char *stamp, const GbPreview *preview)
{
  g_autofree char *folder = g_path_get_dirname (cache_path);
  g_autoptr (GVariant) cached = g_variant_ref_sink (g_variant_new (
    "(ssssb@ay)", stamp, preview->name, preview->description, preview->hash, preview->keeps_score,
    g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, preview->png, TRUE)));

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (cache_path, g_variant_get_data (cached),
                       (gssize) g_variant_get_size (cached), NULL);
}

static GbPreview *
make_afresh (const char *path, const GbBoard *board, const GbTheme *theme, int device_scale,
             GError **error)
{
  g_autoptr (GbPreview) preview = g_new0 (GbPreview, 1);
  g_autoptr (GbWorld) world = gb_shelf_new_world (path, board);
  gint64 deadline = g_get_monotonic_time () + MAX_WARM_UP_MICROSECONDS;
  guint64 end_ticks = gb_seconds_to_ticks (
    gb_world_get_scoreboard (world)->is_kept ? GAME_WARM_UP_SECONDS : MACHINE_WARM_UP_SECONDS);

  while (gb_world_get_ticks (world) < end_ticks && g_get_monotonic_time () < deadline)
    gb_world_tick (world);
  preview->name = g_strdup (gb_board_get_settings (board)->name);
  preview->description = g_strdup (gb_board_get_settings (board)->description);
  preview->hash = gb_board_compute_hash (board);
  preview->keeps_score = gb_world_get_scoreboard (world)->is_kept;
  preview->png =
    gb_picture_encode (world, theme, GB_PICTURE_PNG, GB_PREVIEW_PIXELS * device_scale, error);
  return preview->png != NULL ? g_steal_pointer (&preview) : NULL;
}

GbPreview *
gb_preview_make (const char *path, const GbTheme *theme, int device_scale, GError **error)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
  g_autofree char *cache_path =
    g_build_filename (g_get_user_cache_dir (), "gizmoball", "previews", name, NULL);
  g_autofree char *stamp = gb_preview_stamp (path, theme, device_scale);
  GbPreview *preview = read_cached (cache_path, stamp);
  g_autoptr (GbLoaded) loaded = preview == NULL ? gb_load_file (path, error) : NULL;

  if (loaded == NULL)
    return preview;
  preview = make_afresh (path, loaded->board, theme, device_scale, error);
  if (preview != NULL)
    write_cached (cache_path, stamp, preview);
  return preview;
}

void
gb_preview_free (GbPreview *preview)
{
  g_free (preview->name);
  g_free (preview->description);
  g_free (preview->hash);
  g_clear_pointer (&preview->png, g_bytes_unref);
  g_free (preview);
}
