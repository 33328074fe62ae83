/* Finds gizmos by where they are, at a cost that follows what is found. */
#pragma once

#include "model/change.h"

typedef struct GbPlaces GbPlaces;

/* Borrows the board's gizmos, all but the outer walls, so it must be told of every change. With
 * no board, it starts empty. */
GbPlaces *gb_places_new (const GbBoard *board);
void gb_places_free (GbPlaces *places);

/* In place of whatever had the id. A record that is no gizmo, or NULL, has no place. */
void gb_places_put (GbPlaces *places, GbId id, const GbRecord *record);

/* Without reading the gizmo. Empty for an id that has no place. */
GbBox gb_places_get_bounds (const GbPlaces *places, GbId id);

/* The gizmos whose bounds meet the box, in no set order. Free the array, not the gizmos. */
GPtrArray *gb_places_find (const GbPlaces *places, GbBox box);

/* One of those that passes the test, or NULL. */
typedef gboolean (*GbGizmoTest) (const GbGizmo *gizmo, gconstpointer data);
const GbGizmo *gb_places_find_one (const GbPlaces *places, GbBox box, GbGizmoTest test,
                                   gconstpointer data);

/* All of them, from back to front. */
GPtrArray *gb_places_find_by_depth (const GbPlaces *places, GbBox box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbPlaces, gb_places_free)
