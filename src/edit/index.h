/* A board, kept in step with the ways to find things on it. */
#pragma once

#include "edit/id-set.h"
#include "model/names.h"
#include "model/places.h"

typedef struct {
  GbBoard *board;
  GbPlaces *places;
  GbNames *names;
  GHashTable *wires_by_gizmo; /* of GbIdSet */
} GbIndex;

/* Copies the board. */
GbIndex *gb_index_new (const GbBoard *board);
void gb_index_free (GbIndex *index);

void gb_index_apply (GbIndex *index, const GbChange *change);

/* Adds the wires that start or end at the gizmo. */
void gb_index_collect_wires (const GbIndex *index, GbId gizmo, GbIdSet *wires);

/* Whether the board has an equal wire. */
gboolean gb_index_has_wire (const GbIndex *index, const GbWire *wire);
