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

static guint64
mix (guint64 hash, guint64 more)
{
  hash = (hash ^ more) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

static guint64
get_bits (double number)
{
  guint64 bits;

  number += 0.0; /* −0 equals 0 */
  memcpy (&bits, &number, sizeof bits);
  return bits;
}

guint
gb_wire_hash (const GbWire *wire)
{
  guint64 hash = mix (0, (guint64) wire->source.gizmo << 32 | wire->target);

  hash = mix (hash, (guint64) wire->source.key << 32 | wire->source.event << 16 | wire->action);
  return (guint) mix (mix (hash, get_bits (wire->value)), get_bits (wire->delay_seconds));
}
