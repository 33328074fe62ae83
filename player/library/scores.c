#include "library/scores.h"

#include "formats/files.h"
#include "formats/save.h"
#include "model/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define GROUP "Gizmoball Scores"
#define TABLE_NAME "scores.ini"

static void
score_free (GbScore *score)
{
  g_free (score->initials);
  g_free (score->replay_path);
  g_free (score);
}

static GbScores *
scores_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) score_free);
}

/* With no name, the board's folder itself. */
static char *
build_path (const char *board_hash, const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "gizmoball", "scores", board_hash, name, NULL);
}

static gboolean
read_number (GKeyFile *file, const char *group, const char *key, gint64 most, gint64 *number)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, most, number, NULL);
}

static gboolean
read_score (GKeyFile *file, const char *board_hash, GbScores *scores)
{
  g_autofree char *group = g_strdup_printf ("%u", scores->len + 1);
  g_autofree char *replay = g_key_file_get_string (file, group, "replay", NULL);
  GbScore *score = g_new0 (GbScore, 1);

  g_ptr_array_add (scores, score);

  /* The replay is deleted when its score drops out, so it must be a file of ours. */
  if (replay == NULL || strchr (replay, '/') != NULL
      || !g_str_has_suffix (replay, GB_REPLAY_EXTENSION))
    return FALSE;
  score->replay_path = build_path (board_hash, replay);
  score->initials = g_key_file_get_string (file, group, "initials", NULL);
  return score->initials != NULL && read_number (file, group, "points", G_MAXINT64, &score->points)
         && read_number (file, group, "time", G_MAXUINT32, &score->time);
}

GbScores *
gb_scores_read (const char *board_hash, GError **error)
{
  g_autofree char *path = build_path (board_hash, TABLE_NAME);
  g_autoptr (GbScores) scores = scores_new ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  gint64 count = 0;
  gboolean is_sound;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&scores);
  bytes = gb_read_file (path, error);
  if (bytes == NULL)
    return NULL;

  is_sound = g_bytes_get_size (bytes) > 0
             && g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL)
             && read_number (file, GROUP, "count", GB_MAX_SCORES, &count);
  while (is_sound && scores->len < count)
    is_sound = read_score (file, board_hash, scores);
  if (is_sound)
    return g_steal_pointer (&scores);
  g_set_error_literal (error, GB_ERROR, GB_ERROR_FILE,
                       _ ("The score file is damaged. The next high score will set it aside."));
  return NULL;
}

gint64
gb_scores_get_best (const char *board_hash)
{
  g_autoptr (GbScores) scores = gb_scores_read (board_hash, NULL);

  return scores != NULL && scores->len > 0 ? ((const GbScore *) scores->pdata[0])->points : 0;
}

/* Of equal scores, the earlier stays ahead. */
static guint
find_place (const GbScores *scores, gint64 points)
{
  guint ahead = 0;

  while (scores != NULL && ahead < scores->len
         && ((const GbScore *) scores->pdata[ahead])->points >= points)
    ahead++;
  return points > 0 && ahead < GB_MAX_SCORES ? ahead + 1 : 0;
}

guint
gb_scores_find_place (const char *board_hash, gint64 points)
{
  g_autoptr (GbScores) scores = gb_scores_read (board_hash, NULL);

  return find_place (scores, points);
}

static gboolean
write_table (const GbScores *scores, const char *board_hash, GError **error)
{
  g_autofree char *path = build_path (board_hash, TABLE_NAME);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  guint count = MIN (scores->len, GB_MAX_SCORES);
  char *text;

  g_key_file_set_uint64 (file, GROUP, "count", count);
  for (guint i = 0; i < count; i++) {
    const GbScore *score = scores->pdata[i];
    g_autofree char *group = g_strdup_printf ("%u", i + 1);
    g_autofree char *replay = g_path_get_basename (score->replay_path);

    g_key_file_set_string (file, group, "initials", score->initials);
    g_key_file_set_int64 (file, group, "points", score->points);
    g_key_file_set_int64 (file, group, "time", score->time);
    g_key_file_set_string (file, group, "replay", replay);
  }
  text = g_key_file_to_data (file, NULL, NULL);
  bytes = g_bytes_new_take (text, strlen (text));
  return gb_save_bytes_to_file (bytes, path, error);
}

static char *
build_unique_path (const char *board_hash, const char *extension)
{
  g_autofree char *stem = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (stem, extension, NULL);

  return build_path (board_hash, name);
}

/* A file that merely cannot be read is not damaged, and must stay where it is. */
static GbScores *
read_or_set_aside (const char *board_hash, char **set_aside, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GbScores *scores = gb_scores_read (board_hash, &cause);
  g_autofree char *path = build_path (board_hash, TABLE_NAME);
  g_autofree char *new_path = build_unique_path (board_hash, ".damaged");

  if (scores != NULL)
    return scores;
  if (!g_error_matches (cause, GB_ERROR, GB_ERROR_FILE)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }
  if (g_rename (path, new_path) != 0) {
    gb_set_file_error (error, path, errno);
    return NULL;
  }
  *set_aside = g_steal_pointer (&new_path);
  return scores_new ();
}

/* The replay goes first, so that whenever we are killed the table names only whole files. */
static gboolean
add_locked (const GbReplay *replay, const char *initials, gint64 points, GbScoreReceipt *receipt,
            GError **error)
{
  g_autoptr (GbScores) scores = read_or_set_aside (replay->board_hash, &receipt->set_aside, error);
  g_autoptr (GBytes) bytes = NULL;
  guint place = find_place (scores, points);
  GbScore *score;

  if (scores == NULL || place == 0)
    return scores != NULL;
  score = g_new (GbScore, 1);
  *score = (GbScore){ g_strdup (initials), points, g_get_real_time () / G_TIME_SPAN_SECOND,
                      build_unique_path (replay->board_hash, GB_REPLAY_EXTENSION) };
  g_ptr_array_insert (scores, (int) place - 1, score);

  bytes = gb_replay_to_bytes (replay);
  if (!gb_save_bytes_to_file (bytes, score->replay_path, error)
      || !write_table (scores, replay->board_hash, error)) {
    g_unlink (score->replay_path);
    return FALSE;
  }
  if (scores->len > GB_MAX_SCORES)
    g_unlink (((const GbScore *) scores->pdata[GB_MAX_SCORES])->replay_path);
  receipt->place = place;
  return TRUE;
}

gboolean
gb_scores_add (const GbReplay *replay, const char *initials, gint64 points, GbScoreReceipt *receipt,
               GError **error)
{
  g_autofree char *folder = build_path (replay->board_hash, NULL);
  g_autofree char *lock_path = build_path (replay->board_hash, "lock");
  gboolean is_added = FALSE;
  int lock = -1;

  *receipt = (GbScoreReceipt){ 0 };
  if (g_mkdir_with_parents (folder, 0700) == 0)
    lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock >= 0 && flock (lock, LOCK_EX) == 0)
    is_added = add_locked (replay, initials, points, receipt, error);
  else
    gb_set_file_error (error, folder, errno);
  if (lock >= 0)
    g_close (lock, NULL);
  return is_added;
}
