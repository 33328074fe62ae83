/* Changes a number by dragging its label, or by the arrow keys in its field. A drag, or one hold of
 * a key, is one step of history, and Escape takes it back.
 *
 * It emits "began" before the first change, and "stepped" after each with the GError of a refusal
 * or NULL. */
#pragma once

#include "panels/inspection.h"

#include <gtk/gtk.h>

#define GB_TYPE_SCRUBBER (gb_scrubber_get_type ())
G_DECLARE_FINAL_TYPE (GbScrubber, gb_scrubber, GB, SCRUBBER, GObject)

/* It does nothing while the property does not read as a number. */
GbScrubber *gb_scrubber_new (GbInspection *inspection, const GbProperty *property, GtkWidget *label,
                             GtkWidget *field);
