#include "edit/problems.h"

#include "edit/placement.h"
#include "edit/reach.h"
#include "edit/tree.h"
#include "model/referents.h"

#include <glib/gi18n.h>

/* A ball that is no deeper in something is only touching it, by a file's rounded figures. */
#define ALLOWED_DEPTH 0.01

typedef struct {
  const GbIndex *index;
  const GbReach *reach;
  GbIdSet *overlapping; /* those that an overlap has named, so that a pile gives one each */
  GArray *problems;
} Survey;

typedef struct {
  GbTree tree;
  const GbGizmo *gizmo;
} Suspect;

/* The problem is lent until the next. */
G_GNUC_PRINTF (4, 5)
static GbProblem *
report (Survey *survey, GbProblemType type, GbId id, const char *format, ...)
{
  GbProblem problem = { type, .id = id, .place = gb_placement_locate (survey->index->board, id) };
  va_list arguments;

  va_start (arguments, format);
  problem.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (survey->problems, problem);
  return &g_array_index (survey->problems, GbProblem, survey->problems->len - 1);
}

static gboolean
brings_a_ball (const Survey *survey, const GbGizmo *gizmo)
{
  if (gb_gizmo_is (gizmo, GB_TRAIT_MAKES_BALLS))
    return gb_reach_is_active (survey->reach, gizmo);
  return gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) && gb_reach_is_enabled (survey->reach, gizmo);
}

static void
check_for_a_ball (Survey *survey)
{
  const GbGizmo *maker = NULL;

  GB_BOARD_FOR_EACH (record, survey->index->board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo != NULL && brings_a_ball (survey, gizmo))
      return;
    if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_MAKES_BALLS))
      maker = gizmo;
  }
  if (maker != NULL)
    report (survey, GB_PROBLEM_NO_BALL, maker->record.id,
            _ ("There is no ball, since nothing tells “%s” to make one"), maker->name);
  else
    report (survey, GB_PROBLEM_NO_BALL, GB_ID_SETTINGS, "%s", _ ("There is no ball"));
}

/* The editor keeps balls out of more than this, such as the sweep of a flipper. */
static gboolean
is_buried (const GbTranslatable *ball, const GbGizmo *other)
{
  double reach = ball->radius - ALLOWED_DEPTH;
  GbPart parts[GB_MAX_PARTS];
  GbVec centre = gb_frame_undo (gb_gizmo_get_posed_frame (other, gb_gizmo_get_start_pose (other)),
                                ball->gizmo.position);

  if (gb_gizmo_is (other, GB_TRAIT_TRANSLATABLE))
    return gb_gizmo_get_distance (other, GB_POSE_REST, ball->gizmo.position) < reach;
  for (guint i = gb_gizmo_get_parts (other, parts); i > 0; i--)
    if (parts[i - 1].role == GB_PART_SOLID
        && gb_shape_get_distance (&parts[i - 1].shape, centre) < reach)
      return TRUE;
  return FALSE;
}

static gboolean
overlaps (const GbGizmo *other, gconstpointer data)
{
  const Suspect *suspect = data;
  const GbGizmo *gizmo = suspect->gizmo;

  if (other == gizmo || other->layer != gizmo->layer)
    return FALSE;
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE)
        ? !is_buried ((const GbTranslatable *) gizmo, other)
        : !gb_gizmo_is (other, GB_TRAIT_CLAIMS_CELLS) || !gb_placement_clashes (gizmo, other))
    return FALSE;
  return gb_tree_are_active_together (suspect->tree, gizmo, other);
}

static void
check_overlap (Survey *survey, const GbGizmo *gizmo)
{
  const Suspect suspect = { gb_index_get_tree (survey->index), gizmo };
  const GbGizmo *other;
  GbProblem *problem;

  if (!gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS | GB_TRAIT_TRANSLATABLE)
      || gb_id_set_has (survey->overlapping, gizmo->record.id))
    return;
  other =
    gb_places_find_one (survey->index->places, gb_gizmo_get_bounds (gizmo), overlaps, &suspect);
  if (other == NULL)
    return;
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    problem = report (survey, GB_PROBLEM_BALL_SITS_OUT, gizmo->record.id,
                      _ ("“%s” starts inside “%s”, and sits out until it is clear"), gizmo->name,
                      other->name);
  else
    problem = report (survey, GB_PROBLEM_OVERLAP, gizmo->record.id, _ ("“%s” overlaps “%s”"),
                      gizmo->name, other->name);
  problem->other = other->record.id;
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) == gb_gizmo_is (other, GB_TRAIT_TRANSLATABLE))
    gb_id_set_add (survey->overlapping, other->record.id);
}

static void
check_place (Survey *survey, const GbGizmo *gizmo)
{
  const GbSettings *settings = gb_board_get_settings (survey->index->board);

  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE)
      && !gb_box_has (gb_settings_get_box (settings), gizmo->position))
    report (survey, GB_PROBLEM_BALL_SITS_OUT, gizmo->record.id,
            _ ("“%s” is outside the board, and sits out the game"), gizmo->name);
  else if (!gb_placement_fits (gizmo, settings))
    report (survey, GB_PROBLEM_OFF_BOARD, gizmo->record.id,
            _ ("“%s” reaches beyond the edge of the board"), gizmo->name);
  check_overlap (survey, gizmo);
}

static void
check_steps (Survey *survey, const GbActionList *list)
{
  for (guint i = 0; list != NULL && i < list->steps->len; i++) {
    g_autoptr (GError) fault = NULL;

    if (!gb_step_check (list->steps->at[i], list, survey->index->names, &fault))
      /* Translators: the last is a sentence that says what is wrong. */
      report (survey, GB_PROBLEM_STEP, list->gizmo.record.id, _ ("Step %u of “%s” is skipped: %s"),
              i + 1, list->gizmo.name, fault->message);
  }
}

static void
check_gizmo (Survey *survey, const GbGizmo *gizmo)
{
  check_steps (survey, gb_record_as_action_list (&gizmo->record));
  if (!gb_reach_is_enabled (survey->reach, gizmo))
    return;
  check_place (survey, gizmo);
  if (gb_gizmo_is (gizmo, GB_TRAIT_NEEDS_TRIGGER) && !gb_reach_is_triggered (survey->reach, gizmo))
    report (survey, GB_PROBLEM_NO_TRIGGER, gizmo->record.id, _ ("No key or wire works “%s”"),
            gizmo->name);
}

static void
check_wire (Survey *survey, const GbWire *wire)
{
  const GbGizmo *source = gb_board_get_gizmo (survey->index->board, wire->source.gizmo);
  const GbGizmo *target = gb_board_get_gizmo (survey->index->board, wire->target);
  GbSilence silence = gb_reach_get_silence (survey->reach, wire);

  if (silence == GB_SILENCE_IDLE)
    report (survey, GB_PROBLEM_DEAD_WIRE, wire->record.id,
            _ ("Nothing sets off “%s”, so its wire to “%s” never fires"), source->name,
            target->name);
  else if (silence == GB_SILENCE_DISABLED)
    report (survey, GB_PROBLEM_DEAD_WIRE, wire->record.id,
            _ ("Nothing enables “%s”, so its wire to “%s” never fires"), source->name,
            target->name);
  else if (silence == GB_SILENCE_UNUSED)
    report (survey, GB_PROBLEM_DEAD_WIRE, wire->record.id,
            _ ("“%s” has too few outlets, so its wire to “%s” never fires"), source->name,
            target->name);
}

static void
check_references (Survey *survey, const GbRecord *record)
{
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    g_autoptr (GError) fault = NULL;
    const char *name;

    if (property->type != GB_VALUE_REFERENCE || property->referent > GB_REFERENT_RESOURCE
        || gb_reference_check (record, property, survey->index->names, &fault))
      continue;
    name = gb_record_get_owned (record, gb_schema_find (record->schema, "name"));
    /* Translators: a property, whose it is, and a sentence that says what is wrong. */
    report (survey, GB_PROBLEM_REFERENCE, record->id, _ ("%s of “%s”: %s"), _ (property->label),
            *name != '\0' ? name : _ (record->schema->label), fault->message);
  }
}

static void
clear_problem (GbProblem *problem)
{
  g_free (problem->message);
}

GArray *
gb_problems_find (const GbBoard *board, GCancellable *cancellable)
{
  g_autoptr (GbIndex) index = gb_index_new (board);
  g_autoptr (GbReach) reach = gb_reach_new (index);
  g_autoptr (GbIdSet) overlapping = gb_id_set_new ();
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (GbProblem));
  Survey survey = { index, reach, overlapping, problems };

  g_array_set_clear_func (problems, (GDestroyNotify) clear_problem);
  check_for_a_ball (&survey);
  GB_BOARD_FOR_EACH (record, board) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    check_references (&survey, record);
    if (gb_record_as_wire (record) != NULL)
      check_wire (&survey, gb_record_as_wire (record));
    else if (gb_record_as_placed_gizmo (record) != NULL)
      check_gizmo (&survey, gb_record_as_gizmo (record));
  }
  return g_steal_pointer (&problems);
}
