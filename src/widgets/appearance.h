/* Boards follow the desktop between light and dark. */
#pragma once

#include "render/theme.h"

#include <adwaita.h>

const GbTheme *gb_appearance_get_theme (void);

/* Redraws the widget whenever that changes. */
void gb_appearance_follow (GtkWidget *widget);
