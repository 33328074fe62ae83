/* Builds boards in a few lines. Settings are "key=value" pairs separated by semicolons, spelt as in
 * a .gb file, and a mistake in one aborts the test. */
#pragma once

#include "kinds/kinds.h"
#include "model/step.h"

GbBoard *test_board_new (const char *settings);

/* A gizmo with no name in its settings is given one. */
GbId test_board_add (GbBoard *board, const GbKind *kind, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Replaces a record with a changed copy. */
void test_board_set (GbBoard *board, GbId id, const char *settings);

/* Appends a step to an action list. */
void test_board_add_step (GbBoard *board, GbId list, int depth, GbStepType type,
                          const char *settings);

/* From the source's default event to the target's default action. */
GbId test_board_connect (GbBoard *board, GbId source, GbId target);

GbId test_board_bind (GbBoard *board, GbKey key, GbKeyDirection direction, GbId target);
