/* Brings gizmos and groups into play and takes them out. Every body here must be an agent. */
#pragma once

#include "sim/state.h"

/* For a new world: starts every agent, and every ball that is in play. */
void gb_agents_start (GbWorld *world);

void gb_agents_switch (GbWorld *world, guint32 body, GbSwitch how);
gboolean gb_agents_set_level (GbWorld *world, int level);
void gb_agents_set_solid (GbWorld *world, guint32 body, gboolean solid);

/* Has the body's tick function, if any, run from the next tick on. Any body will do. */
void gb_agents_rouse (GbWorld *world, guint32 body);
void gb_agents_tick (GbWorld *world);

/* With its groups'; 0 if it is hidden. Any body will do. */
double gb_agents_get_opacity (const GbWorld *world, guint32 body);
