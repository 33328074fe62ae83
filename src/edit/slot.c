#include "edit/slot.h"

#include "edit/commands.h"
#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/tree.h"
#include "model/check.h"
#include "model/value.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *choices;
  const char *folded_search;
  guint most;
} Search;

const GbRecord *
gb_slot_get_holder (GbSlot slot, const GbRecord *record)
{
  const GbActionList *list = gb_record_as_action_list (record);

  if (slot.step == GB_STEP_NONE)
    return record;
  if (list == NULL || slot.step >= list->steps->len)
    return NULL;
  record = &list->steps->at[slot.step]->record;
  return gb_schema_find (record->schema, slot.property->key) == slot.property ? record : NULL;
}

static const GbRecord *
get_holder (GbSlot slot, const GbIndex *index)
{
  return gb_slot_get_holder (slot, gb_board_get (index->board, slot.id));
}

static const GbGizmo *
find_target (GbSlot slot, const GbIndex *index, const GbStep *step)
{
  const char *name =
    gb_step_get_target (step, gb_record_as_action_list (gb_board_get (index->board, slot.id)));

  return gb_reference_is_empty (name) ? NULL : gb_names_find (index->names, name);
}

/* The property that a Set or a Glide changes, if its target has it and allows that. */
static const GbProperty *
find_changed (const GbGizmo *target, const GbStep *step)
{
  const GbProperty *property;

  if (target == NULL || gb_reference_is_empty (step->member)
      || gb_schema_find (step->record.schema, "to") == NULL)
    return NULL;
  property = gb_schema_find (target->record.schema, step->member);
  return property != NULL && gb_property_can_be_set (property) ? property : NULL;
}

/* The step's target with the text as its new value, for the slot that holds such a value. NULL for
 * any other, and for a change that is relative. */
static GbRecord *
new_outcome (GbSlot slot, const GbIndex *index, const char *text, const GbProperty **changed,
             GError **error)
{
  const GbStep *step = (const GbStep *) get_holder (slot, index);
  const GbGizmo *target = find_target (slot, index, step);
  GbRecord *outcome;

  if (!g_str_equal (slot.property->key, "to") || step->relative
      || find_changed (target, step) == NULL)
    return NULL;
  *changed = find_changed (target, step);
  outcome = gb_record_copy (&target->record);
  gb_value_parse (outcome, *changed, text, error);
  return outcome;
}

GbRecord *
gb_slot_interpret (GbSlot slot, const GbIndex *index, const GbProperty **property)
{
  const GbRecord *holder = get_holder (slot, index);
  GbRecord *outcome = NULL;

  *property = slot.property;
  if (holder == NULL)
    return NULL;
  if (slot.step != GB_STEP_NONE)
    outcome = new_outcome (slot, index, ((const GbStep *) holder)->text, property, NULL);
  return outcome != NULL ? outcome : gb_record_copy (holder);
}

static gboolean
check_uses (const GbCheck *check, const GbProperty *property)
{
  switch (property->offset) {
  case offsetof (GbCheck, gizmo):
  case offsetof (GbCheck, event):
    return check->expectation != GB_EXPECT_SCORE;
  case offsetof (GbCheck, times):
    return check->expectation == GB_EXPECT_EVENT;
  case offsetof (GbCheck, score):
    return check->expectation == GB_EXPECT_SCORE;
  default:
    return TRUE;
  }
}

static gboolean
wire_uses (const GbWire *wire, const GbProperty *property, const GbBoard *board)
{
  return property->offset != offsetof (GbWire, value)
         || gb_gizmo_get_action (gb_board_get_gizmo (board, wire->target), wire->action)
              ->takes_value;
}

/* While its action is not known, a step may still want its value. */
static gboolean
step_uses (const GbStep *step, const GbProperty *property, const GbGizmo *target)
{
  GbStepMeaning meaning;

  return gb_step_get_type (step) != GB_STEP_DO || property->offset != offsetof (GbStep, value)
         || target == NULL || !gb_step_interpret (step, target, &meaning, NULL)
         || gb_gizmo_get_action (target, meaning.member)->takes_value;
}

gboolean
gb_slot_is_used (GbSlot slot, const GbIndex *index)
{
  const GbRecord *holder = get_holder (slot, index);
  const GbProperty *property =
    holder != NULL ? gb_schema_find (holder->schema, slot.property->key) : NULL;

  if (property == NULL)
    return FALSE;
  if (slot.step != GB_STEP_NONE)
    return step_uses ((const GbStep *) holder, property,
                      find_target (slot, index, (const GbStep *) holder));
  if (gb_record_as_wire (holder) != NULL)
    return wire_uses (gb_record_as_wire (holder), property, index->board);
  return gb_record_as_check (holder) == NULL || check_uses (gb_record_as_check (holder), property);
}

static gboolean
check_new_value (GbSlot slot, const GbIndex *index, const char *text, GError **error)
{
  GError *refusal = NULL;
  const GbProperty *changed;

  gb_record_unref (new_outcome (slot, index, text, &changed, &refusal));
  if (refusal == NULL)
    return TRUE;
  g_propagate_error (error, refusal);
  return FALSE;
}

/* A step that is given a property starts from the value that its target has for it. */
static void
suggest_new_value (const GbGizmo *target, GbStep *step)
{
  const GbProperty *changed = find_changed (target, step);

  if (changed == NULL)
    return;
  gb_record_take_owned (&step->record, gb_schema_find (step->record.schema, "to"),
                        gb_value_to_string (&target->record, changed));
  step->relative = FALSE;
}

static GbChange *
plan_step (GbDocument *document, GbSlot slot, const char *text, GError **error)
{
  const GbIndex *index = gb_document_get_index (document);
  const GbStep *before = (const GbStep *) get_holder (slot, index);
  g_autoptr (GbRecord) copy = gb_record_copy (&before->record);
  GbStep *step = (GbStep *) copy;

  if (!check_new_value (slot, index, text, error)
      || !gb_value_parse (copy, slot.property, text, error))
    return NULL;
  if (g_strcmp0 (step->member, before->member) != 0)
    suggest_new_value (find_target (slot, index, step), step);
  return gb_plan_replace_step (document, slot.id, slot.step, step);
}

gboolean
gb_document_set_slot (GbDocument *self, GbSlot slot, const char *text, GError **error)
{
  g_autoptr (GbChange) change = NULL;

  if (slot.step == GB_STEP_NONE)
    return gb_document_set_value (self, slot.id, slot.property, text, error);
  change = plan_step (self, slot, text, error);
  return change != NULL && gb_document_commit (self, change, error);
}

static void
add_to_value (GbRecord *record, const GbProperty *property, double amount)
{
  gb_value_set (record, property, gb_add_tidily (gb_record_get_number (record, property), amount),
                NULL);
}

GbChange *
gb_plan_add_to_step (GbDocument *document, GbSlot slot, double amount, GError **error)
{
  const GbProperty *meant;
  g_autoptr (GbRecord) copy = gb_slot_interpret (slot, gb_document_get_index (document), &meant);
  g_autofree char *text = NULL;

  add_to_value (copy, meant, amount);
  text = gb_value_to_string (copy, meant);
  return plan_step (document, slot, text, error);
}

GbChange *
gb_plan_add_to_values (GbDocument *document, const GbIdSet *ids, const char *key, double amount)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  GbTree tree = GB_TREE_FOR_MANY (draft->index);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbRecord *record = gb_board_get (draft->index->board, id);
    const GbProperty *property = record != NULL ? gb_schema_find (record->schema, key) : NULL;
    const GbGizmo *gizmo = gb_record_as_gizmo (record);
    gboolean moves = gizmo != NULL && property != NULL && gb_property_is_pose (property);

    if (property == NULL || (moves && gb_tree_find_around (tree, gizmo, ids) != NULL))
      continue;
    add_to_value (gb_draft_edit (draft, id), property, amount);
    if (moves)
      gb_draft_carry_members (draft, gizmo);
  }
  return gb_draft_to_change (draft);
}

static void
offer (Search *search, GbChoice choice)
{
  g_autofree char *folded = g_utf8_casefold (choice.label, -1);

  if (search->choices->len < search->most && strstr (folded, search->folded_search) != NULL)
    g_array_append_val (search->choices, choice);
}

static void
offer_records (Search *search, const GbBoard *board, const GbProperty *property)
{
  GbRecordType type =
    property->referent == GB_REFERENT_GIZMO ? GB_RECORD_GIZMO : GB_RECORD_RESOURCE;

  GB_BOARD_FOR_EACH (record, board) {
    const GbSchema *schema = record->schema;
    const char *name;

    if (search->choices->len == search->most)
      return;
    if (schema->type != type
        || (property->referent_tag != NULL && !g_str_equal (property->referent_tag, schema->tag)))
      continue;
    name = gb_record_get_owned (record, gb_schema_find (schema, "name"));
    offer (search, (GbChoice){ name, name, _ (schema->label) });
  }
}

static void
offer_members (Search *search, const GbKind *kind, GbReferent referent)
{
  if (referent == GB_REFERENT_EVENT || referent == GB_REFERENT_ACTION) {
    const GbTerm *terms = referent == GB_REFERENT_EVENT ? kind->events : kind->actions;

    for (const GbTerm *term = terms; term->key != NULL; term++)
      offer (search, (GbChoice){ term->key, _ (term->label) });
    return;
  }
  GB_SCHEMA_FOR_EACH (property, &kind->schema)
    if (referent == GB_REFERENT_GLIDABLE ? gb_property_can_glide (property)
                                         : gb_property_can_be_set (property))
      offer (search, (GbChoice){ property->key, _ (property->label) });
}

/* The holder is a check or a step. */
static const GbGizmo *
find_whose_members (GbSlot slot, const GbIndex *index, const GbRecord *holder)
{
  const GbCheck *check = gb_record_as_check (holder);

  if (check == NULL)
    return find_target (slot, index, (const GbStep *) holder);
  return gb_reference_is_empty (check->gizmo) ? NULL : gb_names_find (index->names, check->gizmo);
}

static gboolean
names_a_member (const GbProperty *property)
{
  return property->referent != GB_REFERENT_GIZMO && property->referent != GB_REFERENT_RESOURCE;
}

gboolean
gb_property_names_a_term (const GbProperty *property)
{
  return property->referent == GB_REFERENT_EVENT || property->referent == GB_REFERENT_ACTION;
}

/* What it means for a reference to be empty. */
static const char *
get_empty_label (GbSlot slot)
{
  if (slot.step != GB_STEP_NONE && g_str_equal (slot.property->key, "target"))
    return _ ("The owner");
  return _ ("None");
}

GArray *
gb_slot_list_choices (GbSlot slot, const GbIndex *index, const char *search_text, guint most)
{
  g_autofree char *folded = g_utf8_casefold (search_text, -1);
  Search search = { g_array_new (FALSE, FALSE, sizeof (GbChoice)), folded, most };
  const GbProperty *property;
  g_autoptr (GbRecord) holder = gb_slot_interpret (slot, index, &property);
  const GbGizmo *target;

  if (*search_text == '\0' && !gb_property_names_a_term (property))
    offer (&search, (GbChoice){ "", get_empty_label (slot) });
  if (!names_a_member (property)) {
    offer_records (&search, index->board, property);
    return search.choices;
  }
  target = holder != NULL ? find_whose_members (slot, index, holder) : NULL;
  if (target != NULL)
    offer_members (&search, gb_gizmo_get_kind (target), property->referent);
  return search.choices;
}

const char *
gb_slot_get_label (GbSlot slot, const GbIndex *index, const char *text)
{
  g_autoptr (GArray) choices = NULL;

  if (*text == '\0' && !gb_property_names_a_term (slot.property))
    return get_empty_label (slot);
  if (!names_a_member (slot.property))
    return text;
  choices = gb_slot_list_choices (slot, index, "", G_MAXUINT);
  for (guint i = 0; i < choices->len; i++)
    if (*text == '\0' || g_str_equal (g_array_index (choices, GbChoice, i).text, text))
      return g_array_index (choices, GbChoice, i).label;
  return text;
}
