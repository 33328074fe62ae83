/* The desktop's clipboard. Other windows of this process get the clip itself, and other programs
 * its XML, which is written and read on a worker thread. */
#pragma once

#include "area.h"

void gb_clipboard_cut (GbWorkbench *bench);
void gb_clipboard_copy (GbWorkbench *bench);

/* At the pointer if it is over the board, and otherwise where the clip came from; in both cases at
 * the nearest place where there is room. */
void gb_clipboard_paste (GbWorkbench *bench);

/* Exactly where the clip came from. */
void gb_clipboard_paste_in_place (GbWorkbench *bench);
