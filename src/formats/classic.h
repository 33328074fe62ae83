/* The fixed vocabulary of the two standard formats, 6.170 XML and text. */
#pragma once

#include "formats/load.h"

#define GB_CLASSIC_MAX_KEYS 5

/* What follows the name in the text command that makes a gizmo. */
typedef enum {
  GB_PLACED_BY_CORNER,      /* x y, in whole cells */
  GB_PLACED_BY_TWO_CORNERS, /* x1 y1 x2 y2, in whole cells */
  GB_PLACED_BY_CENTRE,      /* x y vx vy */
} GbPlacing;

typedef struct {
  const GbSchema *schema;
  const char *keyword;                       /* of that command, if there is one */
  const char *keys[GB_CLASSIC_MAX_KEYS + 1]; /* the properties that the formats hold, then NULL */
  GbPlacing placing;
} GbClassic;

/* These give NULL for what the standard formats do not know. The last two find only what can be
 * placed, and in any case. */
const GbClassic *gb_classic_find (const GbSchema *schema);
const GbClassic *gb_classic_find_keyword (const char *keyword);
const GbClassic *gb_classic_find_tag (const char *tag);

/* The nearest board that a standard format can hold. Adds to losses, which may be NULL, a sentence
 * for each sort of thing that differs. */
GbBoard *gb_classic_reduce (const GbBoard *board, GbFormat format, GPtrArray *losses);
