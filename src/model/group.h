/* A gizmo that holds others, namely those whose "group" is its name. Groups form a tree. In a run,
 * moving or turning a group about the centre of its own box takes all that it holds along, and a
 * gizmo is enabled or visible only if all the groups around it are. */
#pragma once

#include "model/gizmo.h"

typedef struct {
  GbGizmo gizmo;
  int level; /* if above 0, the group is in play only while the game is at that level */
} GbGroup;

/* The simulation raises this itself. */
enum {
  GB_GROUP_EVENT_ADDED
};
