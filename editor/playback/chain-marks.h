#pragma once

#include "canvas/marks.h"
#include "playback/chain.h"

/* Numbers each link where it happened. An arrow is a wire, and a dashed line is whatever else led
 * from one link to the next, such as a ball's flight or a message. */
void gb_marks_paint_chain (const GbMarks *marks, GbChain *chain, const GbWorld *world);
