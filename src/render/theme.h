/* How boards are painted. Themes are key files; docs/themes.md lists their keys. */
#pragma once

#include "model/look.h"
#include "model/record.h"

typedef enum {
  GB_FINISH_MOULDED, /* bevelled plastic and metal */
  GB_FINISH_NEON,    /* bright tubes around dark glass */
  GB_FINISH_DIAGRAM, /* bold outlines, and a pattern for each hue */
} GbFinish;

typedef struct {
  GbRecord record; /* so that its values are read as a board's are */
  GbFinish finish;

  GbColour surround; /* outside the board */
  GbColour table;
  GbColour table_edge; /* what the table fades to, away from its middle */
  GbColour frame;      /* the outer walls */
  GbColour grid;
  GbColour ink; /* marks that must stand out from the table */
  GbColour hues[GB_N_HUES];

  /* What raised parts cast on the table: a shadow, or with GB_COLOUR_OF_THEME their own light. */
  GbColour halo;
  double halo_reach, halo_drop; /* in L */

  /* These are strengths from 0 to 1. */
  double halo_strength;
  double bloom;  /* around what is lit */
  double trail;  /* behind a ball */
  double ruling; /* of the grid in a run */

  gboolean is_lively; /* otherwise nothing moves or flashes that is only for show */
} GbTheme;

/* Those that come with the program. */
extern const GbTerm gb_theme_names[];

/* By one of those names or by the path of a file. What these two give lasts as long as the
 * program, and any thread may use it. */
const GbTheme *gb_theme_load (const char *name, GError **error);
const GbTheme *gb_theme_get_calm (const GbTheme *theme);
const GbTheme *gb_theme_get_without_halos (const GbTheme *theme);
