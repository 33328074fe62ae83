/* A set of record ids, such as a selection. */
#pragma once

#include "model/record.h"

typedef struct GbIdSet GbIdSet;

extern const GbIdSet gb_id_set_empty;

GbIdSet *gb_id_set_new (void);

/* Empty for GB_ID_NONE. */
GbIdSet *gb_id_set_new_single (GbId id);
GbIdSet *gb_id_set_copy (const GbIdSet *set);
void gb_id_set_free (GbIdSet *set);

void gb_id_set_add (GbIdSet *set, GbId id);
void gb_id_set_add_all (GbIdSet *set, const GbIdSet *others);

/* Returns whether the id was there. */
gboolean gb_id_set_remove (GbIdSet *set, GbId id);

gboolean gb_id_set_has (const GbIdSet *set, GbId id);
guint gb_id_set_count (const GbIdSet *set);
gboolean gb_id_set_equal (const GbIdSet *a, const GbIdSet *b);

/* The id in a set of one; GB_ID_NONE for any other set. */
GbId gb_id_set_get_single (const GbIdSet *set);

/* The lowest id above the given one; GB_ID_NONE after the last. */
GbId gb_id_set_get_next (const GbIdSet *set, GbId id);

/* In rising order. The set may change on the way. */
#define GB_ID_SET_FOR_EACH(id, set)                                                                \
  for (GbId id = gb_id_set_get_next (set, GB_ID_NONE); (id) != GB_ID_NONE;                         \
       (id) = gb_id_set_get_next (set, id))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbIdSet, gb_id_set_free)
