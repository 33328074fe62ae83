#include "tools/suggest.h"

/* The wires that start or end at a gizmo, oldest first. Free the array, not the wires. */
static GPtrArray *
list_wires (const GbIndex *index, GbId gizmo)
{
  g_autoptr (GbIdSet) set = gb_id_set_new ();
  GPtrArray *wires = g_ptr_array_new ();

  gb_index_collect_wires (index, gizmo, set);
  GB_ID_SET_FOR_EACH (id, set)
    g_ptr_array_add (wires, (gpointer) gb_board_get (index->board, id));
  return wires;
}

/* How many inputs or outlets it has, or 0 if it does not number them. */
static guint
count_ports (const GbGizmo *gizmo, const char *key)
{
  const GbProperty *property = gb_schema_find (gizmo->record.schema, key);

  return property != NULL ? (guint) gb_record_get_number (&gizmo->record, property) : 0;
}

/* From 0, which is also the answer when all are taken. */
static guint
find_free_port (guint64 taken, guint n_ports)
{
  for (guint port = 0; port < n_ports; port++)
    if ((taken >> port & 1) == 0)
      return port;
  return 0;
}

static guint
find_free_outlet (const GbIndex *index, const GbGizmo *source)
{
  g_autoptr (GPtrArray) wires = list_wires (index, source->record.id);
  guint64 taken = 0;

  for (guint i = 0; i < wires->len; i++) {
    const GbWire *wire = wires->pdata[i];

    if (wire->source.gizmo == source->record.id)
      taken |= (guint64) 1 << wire->source.event;
  }
  return find_free_port (taken, count_ports (source, "outlets"));
}

static guint
find_free_input (const GPtrArray *wires, const GbGizmo *target, guint n_inputs)
{
  guint64 taken = 0;

  for (guint i = 0; i < wires->len; i++) {
    const GbWire *wire = wires->pdata[i];

    if (wire->target == target->record.id && wire->action == GB_ACTION_DEFAULT && wire->value >= 1
        && wire->value <= n_inputs)
      taken |= (guint64) 1 << ((guint) wire->value - 1);
  }
  return find_free_port (taken, n_inputs) + 1;
}

static const GbWire *
find_precedent (const GbIndex *index, const GPtrArray *wires, const GbGizmo *source, GbId target)
{
  for (guint i = wires->len; i > 0; i--) {
    const GbWire *wire = wires->pdata[i - 1];
    const GbGizmo *other = gb_board_get_gizmo (index->board, wire->source.gizmo);

    if (wire->target == target && other != NULL && other != source
        && other->record.schema == source->record.schema)
      return wire;
  }
  return NULL;
}

GbWire *
gb_suggest_wire (const GbIndex *index, GbId source, GbId target)
{
  const GbGizmo *from = gb_board_get_gizmo (index->board, source);
  const GbGizmo *to = gb_board_get_gizmo (index->board, target);
  const GbTerm *actions = gb_gizmo_get_kind (to)->actions;
  const char *purpose = gb_gizmo_get_kind (from)->meant_for;
  int meant = purpose != NULL ? gb_terms_find (actions, purpose) : -1;
  g_autoptr (GPtrArray) wires = list_wires (index, target);
  const GbWire *precedent = find_precedent (index, wires, from, target);
  GbSource event = { .gizmo = source, .event = find_free_outlet (index, from) };
  GbWire *wire = gb_wire_new (event, target, GB_ACTION_DEFAULT);

  if (meant >= 0) {
    wire->action = (guint) meant;
  } else if (count_ports (to, "inputs") > 0) {
    wire->value = find_free_input (wires, to, count_ports (to, "inputs"));
  } else if (precedent != NULL) {
    if (count_ports (from, "outlets") == 0)
      wire->source.event = precedent->source.event;
    wire->action = precedent->action;
    wire->value = precedent->value;
  }
  for (guint action = 0; actions[action].key != NULL && gb_index_has_wire (index, wire); action++)
    wire->action = action;
  return wire;
}
