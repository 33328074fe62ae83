/* The theme that the settings and the desktop ask for. */
#pragma once

#include "render/theme.h"

#include <adwaita.h>

/* The value of the "theme" setting that follows the desktop. */
#define GB_THEME_AUTOMATIC "auto"

/* It is not lively if motion is to be reduced. */
const GbTheme *gb_appearance_get_theme (void);

/* Redraws the widget whenever that changes. */
void gb_appearance_follow (GtkWidget *widget);
