/* A finish is one way to paint each role. Each has a file of its own. */
#pragma once

#include "render/brush.h"

typedef void (*GbFigurePainter) (const GbBrush *brush, const GbShape *shape);

typedef struct {
  GbFigurePainter painters[GB_N_ROLES]; /* a role that has none is filled with its tone */
  GbColour (*get_tone) (const GbBrush *brush, GbRole role);
  GbColour (*adapt) (const GbTheme *theme, GbColour own); /* optional; for a gizmo's own colour */
  gboolean cases_labels; /* in the table's colour, to keep patterns off them */
  gboolean needs_table;  /* would be lost on a window's background */
} GbFinisher;

extern const GbFinisher gb_finisher_moulded, gb_finisher_neon, gb_finisher_diagram;

/* The moulded finish's, which others share. */
GbColour gb_finish_get_tone (const GbBrush *brush, GbRole role);
void gb_finish_paint_lit (const GbBrush *brush, const GbShape *shape);

/* A marble's swirl that turns with a ball, in the current source. */
void gb_finish_paint_spin (const GbBrush *brush, const GbShape *ball);

/* A solid with less girth than this is a wire or a pin, with no room for a face. In L. */
#define GB_WIRE_GIRTH 0.18
