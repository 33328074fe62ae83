#include "edit/copier.h"

#include "edit/groups.h"
#include "edit/tree.h"
#include "kinds/references.h"

/* Outlines that are no further apart are the same, by a file's rounded figures. */
#define SAME_PLACE 1e-3

typedef struct {
  GbDraft *draft;
  const GbOriginals *originals;
  GbId *counterparts; /* by the id of an original, that of its copy */
} Copier;

typedef struct {
  GbTree tree;
  const GbGizmo *original, *image;
} Reflection;

static gboolean
has_same_outline (const GbGizmo *gizmo, const GbGizmo *other)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  GbBox bounds = gb_gizmo_get_bounds (gizmo), other_bounds = gb_gizmo_get_bounds (other);

  if (gb_vec_distance (bounds.min, other_bounds.min) > SAME_PLACE
      || gb_vec_distance (bounds.max, other_bounds.max) > SAME_PLACE)
    return FALSE;
  for (guint i = 0; i < outline.n_vertices; i++) {
    GbVec point =
      gb_frame_apply (gb_gizmo_get_frame (gizmo), gb_shape_get_vertex (&outline, i)->point);

    if (fabs (gb_gizmo_get_distance (gizmo, GB_POSE_REST, point)
              - gb_gizmo_get_distance (other, GB_POSE_REST, point))
        > SAME_PLACE)
      return FALSE;
  }
  return TRUE;
}

/* Where a badge stands says nothing of what it does, so it is only ever its own image. */
static gboolean
is_the_image (const GbGizmo *other, gconstpointer data)
{
  const Reflection *reflection = data;

  if (other != reflection->original && gb_gizmo_is (other, GB_TRAIT_BUILD_ONLY))
    return FALSE;
  return other->record.schema == reflection->image->record.schema
         && other->layer == reflection->image->layer && has_same_outline (reflection->image, other)
         && gb_tree_are_active_together (reflection->tree, reflection->original, other);
}

static const GbGizmo *
find_stand_in (const Copier *copier, const GbGizmo *original, const GbGizmo *copy)
{
  const GbIndex *index = copier->draft->index;
  const Reflection reflection = { gb_index_get_tree (index), original, copy };

  if (gb_gizmo_is (original, GB_TRAIT_ONE_PER_BOARD))
    return copier->originals->board == index->board
             ? original
             : gb_board_find_kind (index->board, gb_gizmo_get_kind (original));
  if (!copier->originals->transform.mirrors)
    return NULL;
  return gb_places_find_one (index->places, gb_gizmo_get_bounds (copy), is_the_image, &reflection);
}

static void
copy_gizmo (Copier *copier, const GbGizmo *original, GbIdSet *added)
{
  g_autoptr (GbGizmo) copy = gb_gizmo_copy (original);
  g_autofree char *name = gb_transform_name (copier->originals->transform, original->name);
  const GbGizmo *stand_in;

  gb_transform_gizmo (copier->originals->transform, copy);
  stand_in = find_stand_in (copier, original, copy);
  if (stand_in != NULL) {
    copier->counterparts[original->record.id] = stand_in->record.id;
    return;
  }
  copy->locked = copy->hidden = FALSE;
  copier->counterparts[original->record.id] = gb_draft_add_gizmo_as (copier->draft, copy, name);
  gb_id_set_add (added, copy->record.id);
}

static gboolean
is_same_file (const GbResource *resource, const GbResource *other)
{
  return other != NULL && other->record.schema == resource->record.schema
         && (other->data == resource->data || g_bytes_equal (other->data, resource->data));
}

static GbId
bring_resource (GbDraft *draft, const GbResource *resource)
{
  const GbResource *namesake = gb_names_find_resource (draft->index->names, resource->name);

  if (is_same_file (resource, namesake))
    return namesake->record.id;
  GB_BOARD_FOR_EACH (record, draft->board)
    if (is_same_file (resource, gb_record_as_resource (record)))
      return record->id;
  return gb_draft_add_resource (draft, gb_resource_get_type (resource), resource->name,
                                resource->data);
}

static const char *
find_new_name (GbReferent referent, const char *name, gpointer data)
{
  Copier *copier = data;
  const GbGizmo *gizmo = gb_names_find (copier->originals->names, name);
  const GbResource *resource = gb_names_find_resource (copier->originals->names, name);

  if (referent == GB_REFERENT_GIZMO) {
    if (gizmo == NULL || copier->counterparts[gizmo->record.id] == GB_ID_NONE)
      return NULL;
    return gb_board_get_gizmo (copier->draft->board, copier->counterparts[gizmo->record.id])->name;
  }
  if (resource == NULL)
    return NULL;
  if (copier->counterparts[resource->record.id] == GB_ID_NONE)
    copier->counterparts[resource->record.id] = bring_resource (copier->draft, resource);
  return gb_record_as_resource (
           gb_board_get (copier->draft->board, copier->counterparts[resource->record.id]))
    ->name;
}

static gboolean
join_references (Copier *copier, GbRecord *copy, GError **error)
{
  const GbOriginals *originals = copier->originals;

  if (gb_record_as_action_list (copy) != NULL)
    gb_transform_steps (originals->transform, (GbActionList *) copy, originals->names,
                        originals->gizmos);
  if (!gb_record_map_mentions (copy, find_new_name, copier, error))
    return FALSE;
  if (gb_reference_is_empty (((GbGizmo *) copy)->group))
    gb_gizmo_set_group ((GbGizmo *) copy, originals->group);
  return TRUE;
}

static GbId
get_new_end (const Copier *copier, GbId id)
{
  return gb_id_set_has (copier->originals->gizmos, id) ? copier->counterparts[id] : id;
}

static void
copy_wire (Copier *copier, const GbRecord *original)
{
  g_autoptr (GbWire) wire = (GbWire *) gb_record_copy (original);

  wire->source.gizmo = get_new_end (copier, wire->source.gizmo);
  wire->target = get_new_end (copier, wire->target);
  gb_transform_wire (copier->originals->transform, wire,
                     gb_gizmo_get_kind (gb_board_get_gizmo (copier->draft->board, wire->target)));
  if (gb_index_find_wire (copier->draft->index, wire) == GB_ID_NONE)
    gb_draft_add (copier->draft, &wire->record);
}

GbIdSet *
gb_draft_add_copies (GbDraft *draft, const GbOriginals *originals, GError **error)
{
  g_autofree GbId *counterparts = g_new0 (GbId, gb_board_get_free_id (originals->board));
  g_autoptr (GbIdSet) added = gb_id_set_new ();
  Copier copier = { draft, originals, counterparts };

  draft->rules = GB_RULES_AS_ONE;
  counterparts[GB_ID_OUTER_WALLS] = GB_ID_OUTER_WALLS;
  GB_ID_SET_FOR_EACH (id, originals->gizmos)
    copy_gizmo (&copier, gb_board_get_gizmo (originals->board, id), added);
  GB_ID_SET_FOR_EACH (id, added)
    if (!join_references (&copier, gb_draft_edit (draft, id), error))
      return NULL;
  GB_ID_SET_FOR_EACH (id, originals->wires)
    copy_wire (&copier, gb_board_get (originals->board, id));
  return g_steal_pointer (&added);
}
