/* The best games of each board, each with its replay. A board is known by its hash, so its scores
 * follow it from folder to folder, and a changed board starts afresh. */
#pragma once

#include "play/replay.h"

#define GB_MAX_SCORES 10
#define GB_N_INITIALS 3

typedef struct {
  char *initials;
  gint64 points;
  gint64 time; /* in seconds since 1970 */
  char *replay_path;
} GbScore;

/* Of GbScore, best first. */
typedef GPtrArray GbScores;

/* Empty if the board has none. Fails with GB_ERROR if the file is damaged, and leaves it alone. */
GbScores *gb_scores_read (const char *board_hash, GError **error);

/* 0 if there is none. */
gint64 gb_scores_get_best (const char *board_hash);

/* The place, from 1, that so many points would take, or 0 for none. */
guint gb_scores_find_place (const char *board_hash, gint64 points);

typedef struct {
  guint place;
  char *set_aside; /* the new path of a damaged file, or NULL; free it even after a failure */
} GbScoreReceipt;

/* Other processes may be adding theirs at the same moment. */
gboolean gb_scores_add (const GbReplay *replay, const char *initials, gint64 points,
                        GbScoreReceipt *receipt, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbScores, g_ptr_array_unref)
