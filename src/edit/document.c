#include "edit/document.h"

#include "edit/difference.h"
#include "edit/history.h"
#include "edit/room.h"
#include "edit/tree.h"
#include "model/worker.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define LEVEL_UNKNOWN (-1)

struct _GbDocument {
  GObject parent;

  GbIndex *index;
  GbHistory *history;
  GbBoard *before_gesture; /* NULL between gestures */
  GbIdSet *previewed;      /* what the gesture has touched */
  GbIdSet *selection;

  /* Of the selection, found when they are first asked for. */
  int level;
  GbIdSet *members;
  guint saved_revision;
  gsize room;
  gsize least_room; /* that any state has had, and so what undo and redo are sure to leave */

  gboolean is_lent;
  GbDocument *lender;  /* if this is a stand-in, whose index it has */
  GbChange *rehearsed; /* what a stand-in has admitted, if anything */
  gboolean has_selected;
};

static guint selection_changed_signal, history_changed_signal;

static const GbRecord *
gb_document_watch (GbSubject *subject, GbId id)
{
  return gb_board_get (GB_DOCUMENT (subject)->index->board, id);
}

static void
gb_document_subject_init (GbSubjectInterface *interface)
{
  interface->watch = gb_document_watch;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GbDocument, gb_document, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GB_TYPE_SUBJECT, gb_document_subject_init))

static void
gb_document_finalize (GObject *object)
{
  GbDocument *self = GB_DOCUMENT (object);

  gb_id_set_free (self->selection);
  g_clear_pointer (&self->members, gb_id_set_free);
  g_clear_pointer (&self->previewed, gb_id_set_free);
  g_clear_pointer (&self->before_gesture, gb_board_free);
  g_clear_pointer (&self->rehearsed, gb_change_free);
  gb_history_free (self->history);
  if (self->lender == NULL)
    gb_worker_discard (self->index, (GDestroyNotify) gb_index_free,
                       gb_board_get_free_id (self->index->board));
  g_clear_object (&self->lender);

  G_OBJECT_CLASS (gb_document_parent_class)->finalize (object);
}

static void
gb_document_class_init (GbDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_document_finalize;

  selection_changed_signal = g_signal_new ("selection-changed", GB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  history_changed_signal = g_signal_new ("history-changed", GB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gb_document_init (GbDocument *self)
{
  self->history = gb_history_new ();
  self->selection = gb_id_set_new ();
}

GbDocument *
gb_document_new (const GbBoard *board)
{
  GbDocument *self = g_object_new (GB_TYPE_DOCUMENT, NULL);

  self->index = gb_index_new (board);
  self->room = self->least_room = gb_room_estimate (board);
  return self;
}

const GbBoard *
gb_document_get_board (GbDocument *self)
{
  return self->index->board;
}

const GbIndex *
gb_document_get_index (GbDocument *self)
{
  return self->index;
}

static void
forget_findings (GbDocument *self)
{
  self->level = LEVEL_UNKNOWN;
  g_clear_pointer (&self->members, gb_id_set_free);
}

static void
apply (GbDocument *self, const GbChange *change)
{
  gboolean deselected = FALSE;

  gb_index_apply (self->index, change);
  forget_findings (self);
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->after == NULL && gb_id_set_remove (self->selection, edit->id))
      deselected = TRUE;
  }
  if (deselected)
    g_signal_emit (self, selection_changed_signal, 0);
  gb_subject_notify (GB_SUBJECT (self), change);
}

static void
revisit (GbDocument *self, const GbChange *change)
{
  self->room = self->least_room;
  apply (self, change);
  g_signal_emit (self, history_changed_signal, 0);
}

gboolean
gb_document_check_by (GbDocument *self, GbChange *change, GbRules rules, GError **error)
{
  g_autoptr (GbBoard) after = gb_index_foresee (self->index, change);

  return gb_rules_check (self->index, change, after, rules, error);
}

gboolean
gb_document_check (GbDocument *self, GbChange *change, GError **error)
{
  return gb_document_check_by (self, change, GB_RULES_ALL, error);
}

static gboolean
admit (GbDocument *self, GbChange *change, GbRules rules, GError **error)
{
  g_autoptr (GbBoard) after = gb_index_foresee (self->index, change);

  if (self->is_lent) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("The last edit is still being made"));
    return FALSE;
  }
  if (!gb_rules_check (self->index, change, after, rules, error)
      || !gb_room_check (&self->room, self->index, change, after, error))
    return FALSE;
  self->least_room = MIN (self->least_room, self->room);
  return TRUE;
}

static void
make (GbDocument *self, GbChange *change)
{
  gb_document_end_gesture (self);
  if (gb_change_get_length (change) > 0) {
    gb_history_push (self->history, change);
    g_signal_emit (self, history_changed_signal, 0);
  }
  apply (self, change);
}

gboolean
gb_document_commit_by (GbDocument *self, GbChange *change, GbRules rules, GError **error)
{
  g_return_val_if_fail (self->rehearsed == NULL, FALSE);

  if (!admit (self, change, rules, error))
    return FALSE;
  if (self->lender != NULL)
    self->rehearsed = gb_change_ref (change);
  else
    make (self, change);
  return TRUE;
}

GbDocument *
gb_document_lend (GbDocument *self)
{
  GbDocument *stand_in = g_object_new (GB_TYPE_DOCUMENT, NULL);

  g_assert (!self->is_lent);

  gb_document_end_gesture (self);
  self->is_lent = TRUE;
  stand_in->lender = g_object_ref (self);
  stand_in->index = self->index;
  stand_in->room = self->room;
  stand_in->least_room = self->least_room;
  gb_document_select (stand_in, self->selection);
  stand_in->has_selected = FALSE;
  return stand_in;
}

gboolean
gb_document_is_lent (GbDocument *self)
{
  return self->is_lent;
}

void
gb_document_take_back (GbDocument *self, GbDocument *stand_in)
{
  g_return_if_fail (stand_in->lender == self);

  self->is_lent = FALSE;
  self->room = stand_in->room;
  self->least_room = stand_in->least_room;
  if (stand_in->rehearsed != NULL)
    make (self, stand_in->rehearsed);
  if (stand_in->has_selected)
    gb_document_select (self, stand_in->selection);
}

gboolean
gb_document_commit (GbDocument *self, GbChange *change, GError **error)
{
  return gb_document_commit_by (self, change, GB_RULES_ALL, error);
}

gboolean
gb_document_commit_anywhere (GbDocument *self, GbChange *change, GError **error)
{
  return gb_document_commit_by (self, change, GB_RULES_BUT_PLACEMENT, error);
}

void
gb_document_begin_gesture (GbDocument *self)
{
  gb_document_end_gesture (self);
  self->before_gesture = gb_board_copy (self->index->board);
  self->previewed = gb_id_set_new ();
}

gboolean
gb_document_is_in_gesture (GbDocument *self)
{
  return self->before_gesture != NULL;
}

gboolean
gb_document_preview (GbDocument *self, GbChange *change, GError **error)
{
  g_return_val_if_fail (gb_document_is_in_gesture (self), FALSE);

  if (!admit (self, change, GB_RULES_ALL, error))
    return FALSE;
  for (guint i = 0; i < gb_change_get_length (change); i++)
    gb_id_set_add (self->previewed, gb_change_get_edit (change, i)->id);
  apply (self, change);
  g_signal_emit (self, history_changed_signal, 0);
  return TRUE;
}

/* Returns all its previews as one change, or NULL if there is no gesture. */
static GbChange *
close_gesture (GbDocument *self)
{
  g_autoptr (GbBoard) before = g_steal_pointer (&self->before_gesture);
  g_autoptr (GbIdSet) ids = g_steal_pointer (&self->previewed);

  return before != NULL ? gb_difference_find (before, self->index->board, ids) : NULL;
}

void
gb_document_end_gesture (GbDocument *self)
{
  g_autoptr (GbChange) gesture = close_gesture (self);

  if (gesture != NULL && gb_change_get_length (gesture) > 0)
    gb_history_push (self->history, gesture);
  if (gesture != NULL)
    g_signal_emit (self, history_changed_signal, 0);
}

void
gb_document_cancel_gesture (GbDocument *self)
{
  g_autoptr (GbChange) gesture = close_gesture (self);

  if (gesture == NULL)
    return;
  gb_change_reverse (gesture);
  revisit (self, gesture);
}

gboolean
gb_document_can_undo (GbDocument *self)
{
  return gb_history_can_undo (self->history)
         || (self->previewed != NULL && gb_id_set_count (self->previewed) > 0);
}

gboolean
gb_document_can_redo (GbDocument *self)
{
  return gb_history_can_redo (self->history);
}

void
gb_document_undo (GbDocument *self)
{
  if (gb_document_is_in_gesture (self)) {
    gb_document_cancel_gesture (self);
  } else if (gb_document_can_undo (self) && !self->is_lent) {
    revisit (self, gb_history_undo (self->history));
  }
}

void
gb_document_redo (GbDocument *self)
{
  gb_document_cancel_gesture (self);
  if (gb_document_can_redo (self) && !self->is_lent) {
    revisit (self, gb_history_redo (self->history));
  }
}

guint
gb_document_get_revision (GbDocument *self)
{
  return gb_history_get_revision (self->history);
}

void
gb_document_set_saved_revision (GbDocument *self, guint revision)
{
  self->saved_revision = revision;
  g_signal_emit (self, history_changed_signal, 0);
}

gboolean
gb_document_is_modified (GbDocument *self)
{
  return gb_document_get_revision (self) != self->saved_revision;
}

const GbIdSet *
gb_document_get_selection (GbDocument *self)
{
  return self->selection;
}

void
gb_document_select (GbDocument *self, const GbIdSet *ids)
{
  self->has_selected = TRUE;
  if (gb_id_set_equal (self->selection, ids))
    return;
  gb_id_set_free (self->selection);
  self->selection = gb_id_set_copy (ids);
  forget_findings (self);
  g_signal_emit (self, selection_changed_signal, 0);
}

void
gb_document_select_only (GbDocument *self, GbId id)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (id);

  gb_document_select (self, ids);
}

static int
find_level (GbDocument *self)
{
  GbTree tree = GB_TREE_FOR_MANY (self->index);
  int common = 0;

  GB_ID_SET_FOR_EACH (id, self->selection) {
    const GbWire *wire = gb_record_as_wire (gb_board_get (self->index->board, id));
    const GbGizmo *gizmo =
      gb_board_get_gizmo (self->index->board, wire != NULL ? wire->target : id);
    int level = gb_tree_get_entrance (tree, gizmo).level;

    if (level != 0 && common != 0 && level != common)
      return 0;
    common = MAX (common, level);
  }
  return common;
}

int
gb_document_get_level (GbDocument *self)
{
  if (self->level == LEVEL_UNKNOWN)
    self->level = find_level (self);
  return self->level;
}

const GbIdSet *
gb_document_get_members (GbDocument *self)
{
  if (self->members == NULL) {
    self->members = gb_index_with_members (self->index, self->selection);
    GB_ID_SET_FOR_EACH (id, self->selection)
      gb_id_set_remove (self->members, id);
  }
  return self->members;
}
