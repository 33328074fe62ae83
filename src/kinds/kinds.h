/* The list of kinds. A new kind is one file and one line here. */
#pragma once

#include "model/board.h"

/* In the order of the palette. */
#define GB_KINDS(KIND)                                                                             \
  KIND (ball)                                                                                      \
  KIND (square_bumper)                                                                             \
  KIND (circle_bumper)                                                                             \
  KIND (triangle_bumper)                                                                           \
  KIND (left_flipper)                                                                              \
  KIND (right_flipper)                                                                             \
  KIND (absorber)                                                                                  \
  KIND (wall)                                                                                      \
  KIND (polygon_bumper)                                                                            \
  KIND (plunger)                                                                                   \
  KIND (pop_bumper)                                                                                \
  KIND (slingshot)                                                                                 \
  KIND (drop_target)                                                                               \
  KIND (spinner)                                                                                   \
  KIND (gate)                                                                                      \
  KIND (ramp)                                                                                      \
  KIND (saucer)                                                                                    \
  KIND (sink)                                                                                      \
  KIND (pipe)                                                                                      \
  KIND (rotor)                                                                                     \
  KIND (rollover)                                                                                  \
  KIND (conveyor)                                                                                  \
  KIND (brick)                                                                                     \
  KIND (spawner)                                                                                   \
  KIND (portal)                                                                                    \
  KIND (field)                                                                                     \
  KIND (button)                                                                                    \
  KIND (picture)                                                                                   \
  KIND (lamp)                                                                                      \
  KIND (display)                                                                                   \
  KIND (message)                                                                                   \
  KIND (counter)                                                                                   \
  KIND (timer)                                                                                     \
  KIND (all_of)                                                                                    \
  KIND (switch)                                                                                    \
  KIND (sequence)                                                                                  \
  KIND (random)                                                                                    \
  KIND (game)                                                                                      \
  KIND (action_list)                                                                               \
  KIND (group)                                                                                     \
  KIND (outer_walls)

#define GB_KIND_DECLARE(name) extern const GbKind gb_kind_##name;
GB_KINDS (GB_KIND_DECLARE)

/* Ends with NULL. */
extern const GbKind *const gb_kinds[];

/* By XML tag; NULL if there is none. */
const GbKind *gb_kinds_find (const char *tag);

/* Has only its outer walls. */
GbBoard *gb_board_new_empty (void);
