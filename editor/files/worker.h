#pragma once

#include <gio/gio.h>

typedef void (*GbWorkFunc) (gpointer job);

/* Does the work on another thread, and then finishes on this one, which is where to free the job.
 * The application does not exit in between, even if its last window closes. */
void gb_worker_run (GbWorkFunc work, GbWorkFunc finish, gpointer job);
