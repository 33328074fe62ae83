#include "edit/arrange.h"

#include "edit/clip.h"
#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/transform.h"
#include "edit/tree.h"
#include "model/error.h"

#include <glib/gi18n.h>

/* A gizmo or a group, and its extent along one axis. */
typedef struct {
  const GbGizmo *gizmo;
  double start, end;
} Span;

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, reason);
  return FALSE;
}

/* NULL if any is locked. */
static GbIdSet *
collect_movable (const GbIndex *index, const GbIdSet *outermost, GError **error)
{
  g_autoptr (GbIdSet) all = gb_index_with_members (index, outermost);

  return gb_index_check_unlocked (index, all, error) ? g_steal_pointer (&all) : NULL;
}

/* Badges count only if there is nothing else, since they are not what one arranges. */
static GbBox
measure (const GbBoard *board, const GbIdSet *gizmos)
{
  GbBox bodies = GB_BOX_EMPTY, badges = GB_BOX_EMPTY;

  GB_ID_SET_FOR_EACH (id, gizmos) {
    const GbGizmo *gizmo = gb_board_get_gizmo (board, id);
    GbBox *box = gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY) ? &badges : &bodies;

    *box = gb_box_union (*box, gb_gizmo_get_bounds (gizmo));
  }
  return bodies.min.x <= bodies.max.x ? bodies : badges;
}

static GbBox
measure_in_cells (const GbBoard *board, const GbIdSet *gizmos)
{
  GbBox box = gb_box_grow (measure (board, gizmos), -GB_PLACEMENT_TOLERANCE);

  return (GbBox){ { floor (box.min.x), floor (box.min.y) },
                  { ceil (box.max.x), ceil (box.max.y) } };
}

static gboolean
all_fit (const GbBoard *board, const GbIdSet *gizmos)
{
  GB_ID_SET_FOR_EACH (id, gizmos)
    if (!gb_placement_fits (gb_board_get_gizmo (board, id), gb_board_get_settings (board)))
      return FALSE;
  return TRUE;
}

/* What has swung over the edge comes back by whole cells. */
static gboolean
commit_on_board (GbDraft *draft, const GbIdSet *gizmos, GError **error)
{
  const GbSettings *settings = gb_board_get_settings (draft->board);
  GbVec offset;

  if (all_fit (draft->board, gizmos))
    return gb_draft_commit (draft, error);
  offset = gb_box_clamp (gb_clip_get_leeway (draft->board, gizmos, settings, 1), gb_vec (0, 0));
  GB_ID_SET_FOR_EACH (id, gizmos)
    gb_placement_shift ((GbGizmo *) gb_draft_edit (draft, id), offset);
  return gb_draft_commit (draft, error);
}

static gboolean
turn_in_place (GbDraft *draft, GbId id, double degrees, GError **error)
{
  if (id == GB_ID_NONE || !gb_placement_turn ((GbGizmo *) gb_draft_edit (draft, id), degrees))
    return refuse (error, _ ("This cannot be rotated"));
  gb_draft_carry_members (draft, gb_board_get_gizmo (draft->index->board, id));
  return gb_draft_commit (draft, error);
}

static void
turn_as_one (GbDraft *draft, const GbIdSet *gizmos, double degrees)
{
  /* If its sides differ by an odd number, it goes half a cell aside, and back at the next turn. */
  GbBox box = measure_in_cells (draft->board, gizmos);
  double excess = fmod (gb_box_size (box).x - gb_box_size (box).y, 2) / 2;
  GbVec centre = gb_box_centre (box);
  GbVec new_centre =
    fabs (fmod (degrees, 180)) == 90 ? gb_vec_add (centre, gb_vec (-excess, excess)) : centre;

  draft->rules = GB_RULES_AS_ONE;
  GB_ID_SET_FOR_EACH (id, gizmos)
    if (!gb_placement_carry ((GbGizmo *) gb_draft_edit (draft, id), centre, new_centre, degrees))
      draft->rules = GB_RULES_ALL;
}

gboolean
gb_document_turn (GbDocument *self, const GbIdSet *ids, double degrees, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) outermost = gb_index_get_outermost (draft->index, ids);
  g_autoptr (GbIdSet) gizmos = collect_movable (draft->index, outermost, error);

  if (gizmos == NULL)
    return FALSE;
  if (gb_id_set_count (outermost) <= 1)
    return turn_in_place (draft, gb_id_set_get_single (outermost), degrees, error);
  turn_as_one (draft, gizmos, degrees);
  return commit_on_board (draft, gizmos, error);
}

GbBoard *
gb_clip_new_turned (const GbBoard *clip, double degrees)
{
  g_autoptr (GbDocument) document = gb_document_new (clip);
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  g_autoptr (GbIdSet) gizmos = gb_clip_list_gizmos (clip);

  turn_as_one (draft, gizmos, degrees);
  return gb_board_copy (draft->board);
}

/* It keeps its name if the opposite one belongs to a gizmo that is not about to give it up. */
static void
mirror_name (GbDraft *draft, GbTransform mirror, GbGizmo *gizmo, const GbIdSet *gizmos)
{
  g_autofree char *name = gb_transform_name (mirror, gizmo->name);
  const GbGizmo *namesake;

  if (g_str_equal (name, gizmo->name))
    return;
  namesake = gb_names_find (draft->index->names, name);
  if (namesake == NULL || gb_id_set_has (gizmos, namesake->record.id))
    gb_gizmo_set_name (gizmo, name);
}

static void
mirror_wires (GbDraft *draft, GbTransform mirror, const GbIdSet *gizmos)
{
  g_autoptr (GbIdSet) wires = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, gizmos)
    gb_index_collect_wires (draft->index, id, wires);
  GB_ID_SET_FOR_EACH (id, wires) {
    GbId target = gb_record_as_wire (gb_board_get (draft->board, id))->target;

    if (gb_id_set_has (gizmos, target))
      gb_transform_wire (mirror, (GbWire *) gb_draft_edit (draft, id),
                         gb_gizmo_get_kind (gb_board_get_gizmo (draft->board, target)));
  }
}

static gboolean
mirror_as_one (GbDraft *draft, const GbIdSet *gizmos, GError **error)
{
  GbBox box = gb_id_set_count (gizmos) == 1 ? measure (draft->board, gizmos)
                                            : measure_in_cells (draft->board, gizmos);
  GbTransform mirror = gb_transform_mirror_about (gb_box_centre (box).x);
  g_autoptr (GbIdSet) with_lists = gb_index_with_lists (draft->index, gizmos);

  if (gb_id_set_count (gizmos) == 0)
    return refuse (error, _ ("Select the gizmos to mirror"));
  GB_ID_SET_FOR_EACH (id, gizmos) {
    gb_transform_gizmo (mirror, (GbGizmo *) gb_draft_edit (draft, id));
    mirror_name (draft, mirror, (GbGizmo *) gb_draft_edit (draft, id), gizmos);
  }
  GB_ID_SET_FOR_EACH (id, with_lists)
    if (gb_record_as_action_list (gb_board_get (draft->board, id)) != NULL)
      gb_transform_steps (mirror, (GbActionList *) gb_draft_edit (draft, id), draft->index->names,
                          gizmos);
  mirror_wires (draft, mirror, gizmos);
  draft->rules = GB_RULES_AS_ONE;
  return gb_draft_follow_names (draft, gizmos, error);
}

gboolean
gb_document_mirror (GbDocument *self, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) outermost = gb_index_get_outermost (draft->index, ids);
  g_autoptr (GbIdSet) gizmos = collect_movable (draft->index, outermost, error);

  return gizmos != NULL && mirror_as_one (draft, gizmos, error)
         && commit_on_board (draft, gizmos, error);
}

GbBoard *
gb_clip_new_mirrored (const GbBoard *clip, GError **error)
{
  g_autoptr (GbDocument) document = gb_document_new (clip);
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  g_autoptr (GbIdSet) gizmos = gb_clip_list_gizmos (clip);

  return mirror_as_one (draft, gizmos, error) ? gb_board_copy (draft->board) : NULL;
}

static Span
get_span (const GbIndex *index, GbId id, GbAxis axis)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);
  GbBox box = gb_gizmo_get_bounds (gizmo);

  if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP)) {
    g_autoptr (GbIdSet) members = gb_id_set_new_single (id);

    gb_index_collect_members (index, gizmo->name, members);
    box = measure (index->board, members);
  }
  return axis == GB_AXIS_X ? (Span){ gizmo, box.min.x, box.max.x }
                           : (Span){ gizmo, box.min.y, box.max.y };
}

/* NULL if any is locked. */
static GArray *
list_spans (const GbIndex *index, const GbIdSet *ids, GbAxis axis, GError **error)
{
  g_autoptr (GbIdSet) outermost = gb_index_get_outermost (index, ids);
  g_autoptr (GbIdSet) gizmos = collect_movable (index, outermost, error);
  GArray *spans;

  if (gizmos == NULL)
    return NULL;
  spans = g_array_new (FALSE, FALSE, sizeof (Span));
  GB_ID_SET_FOR_EACH (id, outermost) {
    Span span = get_span (index, id, axis);

    g_array_append_val (spans, span);
  }
  return spans;
}

static void
slide (GbDraft *draft, const Span *span, GbAxis axis, double start)
{
  double distance = gb_placement_tidy (start - span->start);

  gb_placement_shift ((GbGizmo *) gb_draft_edit (draft, span->gizmo->record.id),
                      axis == GB_AXIS_X ? gb_vec (distance, 0) : gb_vec (0, distance));
  gb_draft_carry_members (draft, span->gizmo);
}

gboolean
gb_document_align (GbDocument *self, const GbIdSet *ids, GbAlignment alignment, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  GbAxis axis = alignment < GB_ALIGNMENT_TOP ? GB_AXIS_X : GB_AXIS_Y;
  double share = alignment % GB_ALIGNMENT_TOP / 2.0, start = INFINITY, end = -INFINITY;
  g_autoptr (GArray) spans = list_spans (draft->index, ids, axis, error);

  if (spans == NULL)
    return FALSE;
  if (spans->len < 2)
    return refuse (error, _ ("Select two or more gizmos to align"));
  for (guint i = 0; i < spans->len; i++) {
    start = MIN (start, g_array_index (spans, Span, i).start);
    end = MAX (end, g_array_index (spans, Span, i).end);
  }
  for (guint i = 0; i < spans->len; i++) {
    const Span *span = &g_array_index (spans, Span, i);

    slide (draft, span, axis, start + share * (end - start - (span->end - span->start)));
  }
  return gb_draft_commit (draft, error);
}

static int
compare_middles (const Span *a, const Span *b)
{
  double difference = (a->start + a->end) - (b->start + b->end);

  return (difference > 0) - (difference < 0);
}

gboolean
gb_document_distribute (GbDocument *self, const GbIdSet *ids, GbAxis axis, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GArray) spans = list_spans (draft->index, ids, axis, error);
  const Span *first, *last;
  double gaps = 0, at;

  if (spans == NULL)
    return FALSE;
  if (spans->len < 3)
    return refuse (error, _ ("Select three or more gizmos to distribute"));
  g_array_sort (spans, (GCompareFunc) compare_middles);
  first = &g_array_index (spans, Span, 0);
  last = first + spans->len - 1;
  for (const Span *span = first; span < last; span++)
    gaps += span[1].start - span->end;
  at = first->end;
  for (const Span *span = first + 1; span < last; span++) {
    at += gaps / (spans->len - 1);
    slide (draft, span, axis, at);
    at += span->end - span->start;
  }
  return gb_draft_commit (draft, error);
}
