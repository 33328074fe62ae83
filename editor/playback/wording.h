/* Moments and events, in words. */
#pragma once

#include "play/event-log.h"

/* Such as "1:05.250", which tells every tick from its neighbours. */
char *gb_wording_format_moment (guint64 ticks);

/* Such as "Bumper3 is hit". */
char *gb_wording_describe_source (const GbBoard *board, GbSource source);

/* Such as "Lamp1: toggle". NULL if the event has no target. */
char *gb_wording_describe_target (const GbBoard *board, const GbEvent *event);
