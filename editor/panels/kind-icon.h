/* Small pictures of gizmos. Sizes are in pixels. */
#pragma once

#include "model/kind.h"

#include <gtk/gtk.h>

/* It is hidden while it has no gizmo to show. */
GtkWidget *gb_gizmo_icon_new (int size);
void gb_gizmo_icon_show (GtkWidget *icon, const GbGizmo *gizmo);

/* Of the kind's default gizmo, or of a preset if one is given. */
GtkWidget *gb_kind_icon_new (const GbKind *kind, const GbPreset *preset, int size);
