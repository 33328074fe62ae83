/* Drives one gizmo through its actions, in a real world, and checks what it does in return. */
#pragma once

#include "support/runs.h"

/* From the key's press to the named action. */
GbId test_bind_action (GbBoard *board, GbKey key, GbId target, const char *action, double value);

/* Presses the key and ticks once. */
void test_press (GbWorld *world, GbKey key);

/* A script is a list with commas of actions, each with an optional value and a tick to itself;
 * seconds to wait; and "?" to ask for the gizmo's value. The result has a word for each event that
 * the gizmo raised and each value asked for: "add 2, 0.5, ?" might give "changed 2". */
char *test_play_script (const GbBoard *board, GbId gizmo, const char *script);

/* The same for a gizmo that is alone at (5, 5). */
void test_assert_script (const GbKind *kind, const char *settings, const char *script,
                         const char *expected);

/* The same for a gizmo at (10, 10) and one ball, with no gravity or drag. Returns the ball as the
 * script leaves it, without its gizmo. */
GbBallReport test_shoot (const GbKind *kind, const char *settings, const char *ball_settings,
                         const char *script, const char *expected);

/* As it is drawn now. It borrows from the world. */
GbLook test_get_look (const GbWorld *world, GbId gizmo);

/* Those that are not gone. */
guint test_count_present_balls (const GbWorld *world);
