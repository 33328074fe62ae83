/* Work on another thread that the user has asked for and is waiting on. */
#pragma once

#include "area.h"
#include "model/worker.h"

/* As gb_worker_run(). Unless the work is soon over, a toast shows the title meanwhile. */
void gb_workbench_work (GbWorkbench *bench, const char *title, GbWorkFunc work, GbWorkFunc finish,
                        gpointer job);
