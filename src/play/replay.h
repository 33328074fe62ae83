/* A run that was saved: which board it was, and what the player did. docs/file-format.md describes
 * the file. */
#pragma once

#include "model/board.h"
#include "model/input.h"

#define GB_REPLAY_EXTENSION ".gbreplay"

typedef struct {
  char *board_name; /* for people, and for finding the board */
  char *board_hash;
  int physics_version;
  guint64 ticks;
  GbInputs *inputs;
} GbReplay;

/* Of all that the board's .gb holds but its checks, in hexadecimal. It costs about a save. */
char *gb_board_compute_hash (const GbBoard *board);

/* Copies the inputs that come before the end. */
GbReplay *gb_replay_new (const GbBoard *board, const GbInputs *inputs, guint64 ticks);

/* The same, and quick, for a board whose hash is known. */
GbReplay *gb_replay_new_hashed (const GbBoard *board, const char *hash, const GbInputs *inputs,
                                guint64 ticks);
void gb_replay_free (GbReplay *replay);

/* Fails, saying which it is, if the board or the physics is not the one that was played. */
gboolean gb_replay_check (const GbReplay *replay, const GbBoard *board, GError **error);

GBytes *gb_replay_to_bytes (const GbReplay *replay);

/* Errors are as for gb_load_file(). */
GbReplay *gb_replay_load_file (const char *path, GError **error);
GbReplay *gb_replay_load_bytes (GBytes *bytes, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbReplay, gb_replay_free)
