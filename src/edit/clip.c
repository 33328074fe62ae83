#include "edit/clip.h"

#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/tree.h"
#include "kinds/kinds.h"
#include "kinds/references.h"

typedef struct {
  const GbIndex *index;
  GbBoard *clip;
} Clipping;

GbIdSet *
gb_clip_collect (const GbIndex *index, const GbIdSet *ids)
{
  g_autoptr (GbIdSet) outermost = gb_index_get_outermost (index, ids);
  g_autoptr (GbIdSet) held = gb_index_with_members (index, outermost);

  return gb_index_with_lists (index, held);
}

static void
take_resource (GbReferent referent, const char *name, gpointer data)
{
  const Clipping *clipping = data;
  const GbResource *resource =
    referent == GB_REFERENT_RESOURCE ? gb_names_find_resource (clipping->index->names, name) : NULL;

  if (resource != NULL)
    gb_board_put (clipping->clip, resource->record.id, &resource->record);
}

static void
take_gizmo (Clipping *clipping, const GbGizmo *gizmo, const GbIdSet *gizmos)
{
  const GbGizmo *group = gb_names_find_group (clipping->index->names, gizmo);
  g_autoptr (GbGizmo) freed = NULL;

  if (group != NULL && !gb_id_set_has (gizmos, group->record.id)) {
    gizmo = freed = gb_gizmo_copy (gizmo);
    gb_gizmo_set_group (freed, NULL);
  }
  gb_board_put (clipping->clip, gizmo->record.id, &gizmo->record);
  gb_record_list_mentions (&gizmo->record, take_resource, clipping);
}

/* A game comes along for the sake of its wires, and stands among the gizmos, not where it was. */
static void
take_if_shared (Clipping *clipping, GbId end)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (clipping->index->board, end);
  g_autoptr (GbGizmo) copy = NULL;

  if (gizmo == NULL || !gb_gizmo_is (gizmo, GB_TRAIT_ONE_PER_BOARD)
      || gb_board_get (clipping->clip, end) != NULL)
    return;
  copy = gb_gizmo_copy (gizmo);
  gb_gizmo_set_group (copy, NULL);
  copy->position = gb_placement_get_cell (gb_box_centre (gb_clip_get_bounds (clipping->clip)),
                                          gb_board_get_settings (clipping->clip));
  gb_board_put (clipping->clip, end, &copy->record);
}

GbBoard *
gb_clip_new (const GbIndex *index, const GbIdSet *ids)
{
  g_autoptr (GbIdSet) gizmos = gb_clip_collect (index, ids);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();
  g_autoptr (GbRecord) settings = gb_record_new (&gb_settings_schema);
  Clipping clipping = { index, gb_board_new_empty () };

  settings->id = GB_ID_SETTINGS;
  ((GbSettings *) settings)->width = gb_board_get_settings (index->board)->width;
  ((GbSettings *) settings)->height = gb_board_get_settings (index->board)->height;
  gb_board_put (clipping.clip, GB_ID_SETTINGS, settings);

  /* Its name is the one that no gizmo of the clip can have. */
  gb_board_put (clipping.clip, GB_ID_OUTER_WALLS, gb_board_get (index->board, GB_ID_OUTER_WALLS));

  GB_ID_SET_FOR_EACH (id, gizmos) {
    take_gizmo (&clipping, gb_board_get_gizmo (index->board, id), gizmos);
    gb_index_collect_wires (index, id, wires);
  }
  GB_ID_SET_FOR_EACH (id, wires) {
    const GbWire *wire = gb_record_as_wire (gb_board_get (index->board, id));

    take_if_shared (&clipping, wire->source.gizmo);
    take_if_shared (&clipping, wire->target);
    if (gb_board_get (clipping.clip, wire->target) != NULL
        && (gb_source_is_key (wire->source)
            || gb_board_get (clipping.clip, wire->source.gizmo) != NULL))
      gb_board_put (clipping.clip, id, &wire->record);
  }
  return clipping.clip;
}

GbIdSet *
gb_clip_list_gizmos (const GbBoard *clip)
{
  GbIdSet *ids = gb_id_set_new ();

  GB_BOARD_FOR_EACH (record, clip)
    if (gb_record_as_placed_gizmo (record) != NULL)
      gb_id_set_add (ids, record->id);
  return ids;
}

static GbBox
unite (const GbBoard *clip, const GbIdSet *ids, GbBox (*measure) (const GbGizmo *gizmo))
{
  GbBox all = GB_BOX_EMPTY;

  GB_ID_SET_FOR_EACH (id, ids)
    all = gb_box_union (all, measure (gb_board_get_gizmo (clip, id)));
  return all;
}

GbBox
gb_clip_get_bounds (const GbBoard *clip)
{
  g_autoptr (GbIdSet) ids = gb_clip_list_gizmos (clip);

  return unite (clip, ids, gb_gizmo_get_bounds);
}

static GbVec
snap (GbVec offset, double step, double (*to_whole) (double))
{
  if (step == 0)
    return offset;
  return gb_vec (to_whole (gb_placement_tidy (offset.x / step)) * step,
                 to_whole (gb_placement_tidy (offset.y / step)) * step);
}

static GbBox
get_leeway_of_box (GbBox box, const GbSettings *settings, double step)
{
  return (GbBox){ snap (gb_vec_scale (box.min, -1), step, ceil),
                  snap (gb_vec_sub (gb_settings_get_box (settings).max, box.max), step, floor) };
}

/* Rails may overhang the edge, but only do so if they must. */
GbBox
gb_clip_get_leeway (const GbBoard *clip, const GbIdSet *ids, const GbSettings *settings,
                    double step)
{
  GbBox leeway = get_leeway_of_box (unite (clip, ids, gb_gizmo_get_bounds), settings, step), loose;

  if (leeway.min.x <= leeway.max.x && leeway.min.y <= leeway.max.y)
    return leeway;
  loose = get_leeway_of_box (unite (clip, ids, gb_placement_get_footprint), settings, step);
  if (leeway.min.x > leeway.max.x) {
    leeway.min.x = loose.min.x;
    leeway.max.x = MAX (loose.min.x, loose.max.x);
  }
  if (leeway.min.y > leeway.max.y) {
    leeway.min.y = loose.min.y;
    leeway.max.y = MAX (loose.min.y, loose.max.y);
  }
  return leeway;
}

GbVec
gb_clip_aim (const GbBoard *clip, const GbSettings *settings, GbVec point, double step)
{
  g_autoptr (GbIdSet) ids = gb_clip_list_gizmos (clip);
  GbVec middle = gb_box_centre (unite (clip, ids, gb_gizmo_get_bounds));

  if (gb_id_set_count (ids) == 0)
    return gb_vec (0, 0);
  return gb_box_clamp (gb_clip_get_leeway (clip, ids, settings, step),
                       snap (gb_vec_sub (point, middle), step, round));
}
