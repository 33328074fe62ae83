/* The fixed figures of the product. docs/file-format.md lists the limits for users. */
#pragma once

#define GB_TICKS_PER_SECOND 240
#define GB_TICK_SECONDS (1.0 / GB_TICKS_PER_SECOND)

#define GB_MAX_FILE_MIB 64
#define GB_MAX_BOARD_SIDE 1000
#define GB_MAX_GIZMOS 250000
#define GB_MAX_WIRES 500000
#define GB_MAX_BALLS 50000
#define GB_MAX_SPEED 200.0
#define GB_MAX_PATH_VERTICES 1000
#define GB_MAX_TEXT_CHARACTERS 1000
#define GB_LAYERS 8
