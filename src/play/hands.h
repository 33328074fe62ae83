/* The keys that the player is holding and where the pointer is. After a seek these need not be what
 * the run was last told, so it is told the difference when the player is next in control. */
#pragma once

#include "play/timeline.h"

typedef struct {
  GArray *held; /* of GbKey */
  gboolean has_pointer;
  GbVec pointer;
  gboolean has_told_keys, has_told_pointer;
} GbHands;

void gb_hands_init (GbHands *hands);
void gb_hands_clear (GbHands *hands);

/* Returns FALSE for a repeat, which changes nothing. */
gboolean gb_hands_move_key (GbHands *hands, GbKey key, GbKeyDirection direction);
void gb_hands_move_pointer (GbHands *hands, GbVec position);

/* For when the run may no longer agree with them. */
void gb_hands_let_go (GbHands *hands);

/* For these two the timeline must be at its end. The first adds whatever inputs make it agree. */
void gb_hands_tell (GbHands *hands, GbTimeline *timeline);
void gb_hands_tell_key (GbHands *hands, GbTimeline *timeline, GbKey key, GbKeyDirection direction);
