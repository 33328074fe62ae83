/* Gets a board, or a replay and its board, ready to play, on a worker thread. */
#pragma once

#include "formats/load.h"
#include "model/places.h"
#include "play/replay.h"
#include "sim/world.h"

typedef struct {
  char *path; /* the board's */
  GbLoaded *loaded;
  char *hash;
  GbWorld *world;
  GbPlaces *places; /* of the world's board */
  GbReplay *replay; /* NULL for a game */
} GbOpened;

void gb_opened_free (GbOpened *opened);

/* The board's own, or else its file's. */
char *gb_opened_dup_name (const GbOpened *opened);

gboolean gb_path_is_replay (const char *path);

/* A replay's board is looked for among the given paths, and then beside the replay. */
GTask *gb_opening_start (const char *path, const char *const *boards, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);
GbOpened *gb_opening_finish (GAsyncResult *result, GError **error);

const char *gb_opening_get_path (GTask *task);

/* From 0 to 1. */
double gb_opening_get_progress (GTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbOpened, gb_opened_free)
