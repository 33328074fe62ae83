/* Feeds the pointer's position and buttons to a game. */
#pragma once

#include "widgets/play-view.h"

/* Others still hear of the same clicks. */
void gb_mouse_attach (GbPlayView *play_view);
