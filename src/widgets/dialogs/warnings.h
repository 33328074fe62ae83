/* What was skipped or adjusted in a file, in a list that does not block work. */
#pragma once

#include "formats/load.h"

#include <adwaita.h>

/* The warnings are those of a GbLoaded, which need not outlive the call. */
void gb_warnings_show (GtkWindow *parent, const char *path, GArray *warnings);

/* A toast that counts them and leads to the list, or nothing if there are none. Returns the toast,
 * which the overlay owns. */
AdwToast *gb_warnings_offer (AdwToastOverlay *toasts, const char *path, GArray *warnings);
