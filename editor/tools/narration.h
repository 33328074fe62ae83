/* What the canvas shows, in words for a screen reader. */
#pragma once

#include "tools/tool.h"

/* What the keyboard's cursor is on, or else what is selected. The pointer may be NULL. */
char *gb_narrate (const GbTool *tool, const GbPointer *pointer);
