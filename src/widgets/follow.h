/* Keeps the ball in view on a board that is too large to play whole, or that the user has zoomed
 * into. The setting "follow-ball" turns it off. */
#pragma once

#include "widgets/play-view.h"

void gb_follow_attach (GbPlayView *view);
