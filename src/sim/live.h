/* The properties of agents, as action lists read and change them. The board's records are left
 * alone: an agent that is changed gets a copy of its own. */
#pragma once

#include "sim/state.h"

/* Brings a copy of the gizmo up to date with its state, its switches and its ball. */
void gb_live_report (const GbWorld *world, guint32 body, GbGizmo *copy);

double gb_live_get_number (GbWorld *world, guint32 body, const GbProperty *property);

/* When it jumps, a solid arrives without sweeping aside the balls on its way. */
void gb_live_set_number (GbWorld *world, guint32 body, const GbProperty *property, double number,
                         gboolean jumps);
void gb_live_set_text (GbWorld *world, guint32 body, const GbProperty *property, const char *text);

/* How far the groups around a body have moved it. Any body will do. */
typedef struct {
  GbFrame frame;
  double degrees;
} GbDrift;

GbDrift gb_live_get_drift (const GbWorld *world, guint32 body);

/* From its local coordinates to the board's, without its own pose. */
GbFrame gb_live_get_frame (const GbWorld *world, guint32 body);
