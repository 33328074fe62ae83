#pragma once

#include "model/kind.h"

#include <gtk/gtk.h>

/* A picture of the kind's default gizmo, or of a preset if one is given. The size is in pixels. */
GtkWidget *gb_kind_icon_new (const GbKind *kind, const GbPreset *preset, int size);
