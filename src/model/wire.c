#include "model/wire.h"

#include "model/limits.h"

#include <glib/gi18n.h>

static const GbProperty properties[] = {
  { "value", N_ ("Value"), N_ ("The amount, for an action that takes one"),
    .offset = offsetof (GbWire, value), .min = -GB_MAX_VALUE, .max = GB_MAX_VALUE, .initial = 1 },
  { "delay", N_ ("Delay"), N_ ("How long after the event the action runs"), N_ ("s"),
    .offset = offsetof (GbWire, delay_seconds), .max = GB_MAX_SECONDS },
  { 0 },
};

static const GbSchema schema = {
  GB_RECORD_WIRE,  "connect",  N_ ("Wire"), N_ ("Runs an action whenever an event happens"),
  sizeof (GbWire), properties,
};

GbWire *
gb_wire_new (GbSource source, GbId target, guint action)
{
  GbWire *wire = (GbWire *) gb_record_new (&schema);

  wire->source = source;
  wire->target = target;
  wire->action = action;
  return wire;
}

void
gb_wire_unref (const GbWire *wire)
{
  gb_record_unref ((const GbRecord *) wire);
}

gboolean
gb_wire_equal (const GbWire *a, const GbWire *b)
{
  return a->source.gizmo == b->source.gizmo && a->source.key == b->source.key
         && a->source.event == b->source.event && a->target == b->target && a->action == b->action
         && a->value == b->value && a->delay_seconds == b->delay_seconds;
}

guint
gb_wire_hash (const GbWire *wire)
{
  return (wire->source.gizmo + wire->source.key) * 2654435761U + wire->target * 31
         + wire->source.event * 7 + wire->action + (guint) (gint64) (wire->value * 1021) * 8191
         + (guint) (wire->delay_seconds * 100003);
}
