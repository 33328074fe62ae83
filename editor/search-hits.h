/* The commands, parts and stamps that some words find. */
#pragma once

#include "area.h"

typedef struct {
  char *label;
  const char *topic;
  const GbEditorCommand *command; /* NULL for a part or a stamp */
  char *tool;                     /* that places it */
  gboolean is_available;
} GbSearchHit;

/* Of GbSearchHit, the best first. An empty query finds the commands that can run now. */
GArray *gb_search_hits_find (GbWorkbench *bench, const char *query);

void gb_search_hit_run (const GbSearchHit *hit, GbWorkbench *bench);
