/* The one kind of change: what each touched record was and what it becomes. */
#pragma once

#include "model/board.h"

/* A NULL before adds the record, and a NULL after removes it. The before may be only an equal of
 * the record that it displaces, so an observer that keeps a record must reference it. */
typedef struct {
  GbId id;
  const GbRecord *before, *after;
  GbPropertySet touched; /* every property, if the record comes, goes or changes its kind */
} GbEdit;

typedef struct GbChange GbChange;

GbChange *gb_change_new (void);

/* It lasts until each who holds it has freed it. */
GbChange *gb_change_ref (GbChange *change);
void gb_change_free (GbChange *change);

/* References both records, unless nothing differs. Each id may be added once. */
void gb_change_add (GbChange *change, const GbRecord *before, const GbRecord *after);

guint gb_change_get_length (const GbChange *change);
const GbEdit *gb_change_get_edit (const GbChange *change, guint index);

/* NULL if the change leaves that record alone. */
const GbEdit *gb_change_find (const GbChange *change, GbId id);

/* Swaps the sides, which is all that undo is. */
void gb_change_reverse (GbChange *change);

/* Whether it touches a property that passes the test, as it does if it touches every one. */
gboolean gb_edit_touches (const GbEdit *edit, gboolean (*test) (const GbProperty *property));

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbChange, gb_change_free)
