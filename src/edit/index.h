/* A board, kept in step with the ways to find things on it. */
#pragma once

#include "edit/id-set.h"
#include "model/names.h"
#include "model/places.h"
#include "model/resource.h"

typedef struct {
  GbBoard *board;
  GbPlaces *places;
  GbNames *names;
  GHashTable *wires_by_gizmo;                       /* of GbIdSet */
  GHashTable *mentioners[GB_REFERENT_RESOURCE + 1]; /* of GbIdSet, by the name that they mention */
} GbIndex;

/* Copies the board. */
GbIndex *gb_index_new (const GbBoard *board);
void gb_index_free (GbIndex *index);

void gb_index_apply (GbIndex *index, const GbChange *change);

/* Adds the wires that start or end at the gizmo. */
void gb_index_collect_wires (const GbIndex *index, GbId gizmo, GbIdSet *wires);

/* An equal wire of the board's, or GB_ID_NONE. */
GbId gb_index_find_wire (const GbIndex *index, const GbWire *wire);
gboolean gb_index_has_wire (const GbIndex *index, const GbWire *wire);

/* The records that mention the name of a gizmo or a resource. Lent until the next change. */
const GbIdSet *gb_index_get_mentioners (const GbIndex *index, GbReferent referent,
                                        const char *name);

/* The board as the change would leave it. */
GbBoard *gb_index_foresee (const GbIndex *index, const GbChange *change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbIndex, gb_index_free)
