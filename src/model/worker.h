/* Work that is too slow for the main thread. */
#pragma once

#include <gio/gio.h>

typedef void (*GbWorkFunc) (gpointer job);

/* Does the work on another thread, and then finishes on this one. Free the job there, so that no
 * object is finalized on a worker. The application does not exit in between, even if its last
 * window closes. */
void gb_worker_run (GbWorkFunc work, GbWorkFunc finish, gpointer job);

/* Frees what holds so many records, on another thread if they are many. It must hold no object. */
void gb_worker_discard (gpointer remains, GDestroyNotify free_remains, guint n_records);
