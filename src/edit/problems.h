/* What is probably a mistake on a board. No problem stops it from being edited, saved or played. */
#pragma once

#include "model/board.h"

#include <gio/gio.h>

typedef enum {
  GB_PROBLEM_NO_BALL,
  GB_PROBLEM_OVERLAP,
  GB_PROBLEM_OFF_BOARD,
  GB_PROBLEM_BALL_SITS_OUT,
  GB_PROBLEM_NO_TRIGGER,
  GB_PROBLEM_DEAD_WIRE,
  GB_PROBLEM_REFERENCE,
  GB_PROBLEM_STEP,
} GbProblemType;

typedef struct {
  GbProblemType type;
  char *message; /* translated plain text, which names the gizmos */
  GbId id;       /* the record at fault; GB_ID_SETTINGS for the board as a whole */
  GbId other;    /* what it overlaps, or GB_ID_NONE */
  GbBox place;   /* the whole board for what has no place of its own */
} GbProblem;

/* An array of GbProblem, in the order of the board, which frees their messages. Any thread may call
 * this with its own copy of a board. NULL if it is cancelled; the cancellable may be NULL. */
GArray *gb_problems_find (const GbBoard *board, GCancellable *cancellable);
