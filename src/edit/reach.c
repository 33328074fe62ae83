#include "edit/reach.h"

#include "edit/tree.h"
#include "model/group.h"
#include "model/step.h"

struct GbReach {
  const GbIndex *index;
  GbIdSet *switchable; /* what some step, wire or level could enable */
  GbIdSet *triggered;
  GbIdSet *active;
  GPtrArray *queue; /* of the active gizmos */
};

static const GbGizmo *
find_target (const GbReach *reach, const GbActionList *list, guint index)
{
  const GbStep *step = list->steps->at[index];
  const char *name = gb_step_get_target (step, list);

  if (gb_schema_find (step->record.schema, "target") == NULL || gb_reference_is_empty (name))
    return NULL;
  return gb_names_find (reach->index->names, name);
}

static void
note_switches (GbReach *reach, const GbRecord *record)
{
  const GbWire *wire = gb_record_as_wire (record);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbActionList *list = gb_record_as_action_list (record);

  /* The start of a level enables its groups. */
  if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP) && ((const GbGroup *) gizmo)->level > 0)
    gb_id_set_add (reach->switchable, record->id);
  if (wire != NULL
      && gb_gizmo_is (gb_board_get_gizmo (reach->index->board, wire->target), GB_TRAIT_GROUP))
    gb_id_set_add (reach->switchable, wire->target);
  for (guint i = 0; list != NULL && i < list->steps->len; i++)
    if (find_target (reach, list, i) != NULL)
      gb_id_set_add (reach->switchable, find_target (reach, list, i)->record.id);
}

gboolean
gb_reach_is_enabled (const GbReach *reach, const GbGizmo *gizmo)
{
  GbId switched_off = gb_tree_get_entrance (gb_index_get_tree (reach->index), gizmo).switched_off;

  return switched_off == GB_ID_NONE || gb_id_set_has (reach->switchable, switched_off);
}

/* A disabled ball speaks through the copies that are made of it. */
static void
activate (GbReach *reach, const GbGizmo *gizmo)
{
  if (gb_reach_is_active (reach, gizmo)
      || !(gb_reach_is_enabled (reach, gizmo) || gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE)))
    return;
  gb_id_set_add (reach->active, gizmo->record.id);
  g_ptr_array_add (reach->queue, (gpointer) gizmo);
}

static void
trigger (GbReach *reach, const GbGizmo *gizmo)
{
  gb_id_set_add (reach->triggered, gizmo->record.id);
  activate (reach, gizmo);
}

static void
follow (GbReach *reach, const GbGizmo *source)
{
  const GbActionList *list = gb_record_as_action_list (&source->record);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();

  gb_index_collect_wires (reach->index, source->record.id, wires);
  GB_ID_SET_FOR_EACH (id, wires) {
    const GbWire *wire = gb_record_as_wire (gb_board_get (reach->index->board, id));

    if (gb_reach_get_silence (reach, wire) == GB_SILENCE_NONE)
      trigger (reach, gb_board_get_gizmo (reach->index->board, wire->target));
  }
  for (guint i = 0; list != NULL && i < list->steps->len; i++)
    if (find_target (reach, list, i) != NULL)
      trigger (reach, find_target (reach, list, i));
}

static void
start_from (GbReach *reach, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbWire *wire = gb_record_as_wire (record);

  if (wire != NULL && gb_source_is_key (wire->source))
    trigger (reach, gb_board_get_gizmo (reach->index->board, wire->target));
  if (gizmo != NULL
      && (gb_gizmo_get_kind (gizmo)->waits == NULL || !gb_gizmo_get_kind (gizmo)->waits (gizmo)))
    activate (reach, gizmo);
}

GbReach *
gb_reach_new (const GbIndex *index)
{
  GbReach *reach = g_new (GbReach, 1);

  *reach =
    (GbReach){ index, gb_id_set_new (), gb_id_set_new (), gb_id_set_new (), g_ptr_array_new () };
  GB_BOARD_FOR_EACH (record, index->board)
    note_switches (reach, record);
  GB_BOARD_FOR_EACH (record, index->board)
    start_from (reach, record);
  for (guint i = 0; i < reach->queue->len; i++)
    follow (reach, reach->queue->pdata[i]);
  return reach;
}

void
gb_reach_free (GbReach *reach)
{
  g_ptr_array_unref (reach->queue);
  gb_id_set_free (reach->active);
  gb_id_set_free (reach->triggered);
  gb_id_set_free (reach->switchable);
  g_free (reach);
}

gboolean
gb_reach_is_triggered (const GbReach *reach, const GbGizmo *gizmo)
{
  return gb_id_set_has (reach->triggered, gizmo->record.id);
}

gboolean
gb_reach_is_active (const GbReach *reach, const GbGizmo *gizmo)
{
  return gb_id_set_has (reach->active, gizmo->record.id);
}

GbSilence
gb_reach_get_silence (const GbReach *reach, const GbWire *wire)
{
  const GbGizmo *source = gb_board_get_gizmo (reach->index->board, wire->source.gizmo);
  const GbKind *kind;

  if (source == NULL)
    return GB_SILENCE_NONE;
  kind = gb_gizmo_get_kind (source);
  if (kind->count_events != NULL && wire->source.event >= kind->count_events (source)
      && !gb_id_set_has (reach->switchable, source->record.id))
    return GB_SILENCE_UNUSED;
  if (gb_reach_is_active (reach, source))
    return GB_SILENCE_NONE;
  return gb_reach_is_enabled (reach, source) ? GB_SILENCE_IDLE : GB_SILENCE_DISABLED;
}
