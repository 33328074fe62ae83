/* A wire runs an action of its target whenever its source raises an event. */
#pragma once

#include "model/key.h"
#include "model/record.h"

/* Either a gizmo and one of its kind's events, or a key and a GbKeyDirection. */
typedef struct {
  GbId gizmo;
  GbKey key;
  guint event;
} GbSource;

typedef struct {
  GbRecord record;
  GbSource source;
  GbId target;
  guint action; /* one of the target kind's */
  double value;
  double delay_seconds;
} GbWire;

GbWire *gb_wire_new (GbSource source, GbId target, guint action);
void gb_wire_unref (const GbWire *wire);

/* Two wires are equal when they join the same event to the same action, with the same value and
 * delay, whatever their ids. */
gboolean gb_wire_equal (const GbWire *a, const GbWire *b);
guint gb_wire_hash (const GbWire *wire);

static inline gboolean
gb_source_is_key (GbSource source)
{
  return source.gizmo == GB_ID_NONE;
}

/* NULL for any other record, and for NULL. */
static inline const GbWire *
gb_record_as_wire (const GbRecord *record)
{
  return record != NULL && record->schema->type == GB_RECORD_WIRE ? (const GbWire *) record : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbWire, gb_wire_unref)
