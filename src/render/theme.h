/* The colours of a board. */
#pragma once

#include "model/look.h"
#include "model/record.h"

typedef struct {
  GbColour surround; /* outside the board */
  GbColour table;
  GbColour frame; /* the outer walls */
  GbColour grid;
  GbColour ink; /* marks that must stand out from the table */
  GbColour hues[GB_N_HUES];
} GbTheme;

extern const GbTheme gb_theme_light;
extern const GbTheme gb_theme_dark;
