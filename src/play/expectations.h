/* Turns what a run did into checks, which hold the inputs that led to it. They have no name,
 * so that their titles say what they expect however they are changed. */
#pragma once

#include "model/check.h"
#include "play/timeline.h"

/* Whether a check can watch it: keys and the steps of lists are not a gizmo's events. */
gboolean gb_event_can_be_checked (const GbEvent *event);

/* That the event happens as often as it had by then, or else that it never does, which fails until
 * the board is changed. Both fail for a moment later than a check can last. */
GbCheck *gb_check_new_for_event (const GbTimeline *timeline, const GbLoggedEvent *logged,
                                 GbExpectation expectation, GError **error);

/* That the present score is reached. Fails if there is none. */
GbCheck *gb_check_new_for_score (const GbTimeline *timeline, GError **error);
