/* Boards of 20 × 20 that hold every kind twice, with random values, groups, steps and wires. */
#pragma once

#include "support/runs.h"

GbBoard *test_board_new_machine (guint32 seed);

/* Moves the pointer, and now and then works a key that such a board uses. Call it before each tick.
 */
void test_send_machine_input (GbWorld *world);
