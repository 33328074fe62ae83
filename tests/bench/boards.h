/* The boards that whole programs are timed on. docs/performance.md describes them. */
#pragma once

#include "model/board.h"

typedef enum {
  BENCH_BOARD_TABLE,
  BENCH_BOARD_GRID,
  BENCH_BOARD_MIXED,
  BENCH_BOARD_TANGLE,
  BENCH_N_BOARDS,
} BenchBoard;

/* Ends with NULL. */
extern const char *const bench_board_names[];

/* Each board has a game, which this key gives points and then ends. */
#define BENCH_KEY_END GB_KEY_ARROW_UP

/* For both, G_TEST_SRCDIR must name the tests' folder. */
GbBoard *bench_board_load_shipped (const char *file_name);

/* Returns the path of a new file in the folder. */
char *bench_board_write (BenchBoard which, const char *folder);
