/* The last phase of a tick: delayed wires that are due, then what was noted, in the order of
 * noting, then the action lists and what they raise. */
#pragma once

#include "sim/state.h"

void gb_triggers_run (GbWorld *world);

/* A disabled gizmo ignores it, unless it is a group, which has to hear "enable". */
void gb_triggers_act (GbWorld *world, guint32 body, guint action, double value);

/* The same, and lists it among the tick's events. */
void gb_triggers_fire (GbWorld *world, GbSource source, guint32 body, guint action, double value);

gboolean gb_triggers_is_key_held (const GbWorld *world, GbKey key);
