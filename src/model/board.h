/* The design of a board: records by id. A copy shares its storage with the original until one of
 * them changes, so a run, a save or an undo step can keep a board for next to nothing. */
#pragma once

#include "model/kind.h"
#include "model/settings.h"
#include "model/wire.h"

typedef struct GbBoard GbBoard;

/* Records are mostly visited in order, and on a large board waiting for memory is most of the work,
 * so what lends one asks for another that is this many further on. The record may be NULL. */
#define GB_RECORDS_AHEAD 6

static inline void
gb_record_prefetch (const GbRecord *record)
{
  __builtin_prefetch (record);
  __builtin_prefetch ((gconstpointer) ((guintptr) record + 64));
}

typedef struct {
  guint gizmos; /* without balls and the outer walls */
  guint balls;
  guint connections;
  guint keys;
  guint resources;
  guint checks;
} GbCounts;

/* Holds default settings and the outer walls, which are a gizmo of the given kind. */
GbBoard *gb_board_new (const GbKind *outer_walls);
GbBoard *gb_board_copy (const GbBoard *board);
void gb_board_free (GbBoard *board);

/* These lend the record until it is replaced, and give NULL if there is none of that type. */
const GbRecord *gb_board_get (const GbBoard *board, GbId id);
const GbGizmo *gb_board_get_gizmo (const GbBoard *board, GbId id);
const GbSettings *gb_board_get_settings (const GbBoard *board);

/* The record with the next higher id than the given one, which may be NULL; NULL after the last. */
const GbRecord *gb_board_get_next (const GbBoard *board, const GbRecord *record);

#define GB_BOARD_FOR_EACH(record, board)                                                           \
  for (const GbRecord *record = gb_board_get_next (board, NULL); (record) != NULL;                 \
       (record) = gb_board_get_next (board, record))

/* The first gizmo of the kind, or NULL. */
const GbGizmo *gb_board_find_kind (const GbBoard *board, const GbKind *kind);

GbCounts gb_board_get_counts (const GbBoard *board);
gboolean gb_board_check_limits (const GbBoard *board, GError **error);

/* One more than the highest id that the board has ever held. */
GbId gb_board_get_free_id (const GbBoard *board);

/* Takes a reference to the record, whose id this must be. NULL removes. */
void gb_board_put (GbBoard *board, GbId id, const GbRecord *record);

/* Gives the record the free id and puts it there. */
GbId gb_board_add (GbBoard *board, GbRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbBoard, gb_board_free)
