/* What the source of a wire is called, whether it is a gizmo or a key. */
#pragma once

#include "model/board.h"

char *gb_source_dup_name (GbSource source, const GbBoard *board);
