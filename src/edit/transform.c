#include "edit/transform.h"

#include "edit/placement.h"
#include "model/limits.h"
#include "model/value.h"

/* Each is next to its opposite. */
static const char *const sides[] = { "left", "right", "Left", "Right", "LEFT", "RIGHT" };

/* The pivot is the one point that every kind's mirror image has at the mirrored place. */
void
gb_transform_gizmo (GbTransform transform, GbGizmo *gizmo)
{
  GbVec offset = transform.shift;

  if (transform.mirrors) {
    GbVec pivot = gb_gizmo_get_pivot (gizmo);

    gizmo->orientation = gb_negate (gizmo->orientation);
    if (gb_gizmo_get_kind (gizmo)->mirror != NULL)
      gb_gizmo_get_kind (gizmo)->mirror (gizmo);
    gizmo->orientation = gb_placement_tidy (gizmo->orientation);
    offset =
      gb_vec_add (offset, gb_vec_sub (gb_vec (-pivot.x, pivot.y), gb_gizmo_get_pivot (gizmo)));
  }
  gb_placement_shift (gizmo, offset);
}

/* The index of the side that is spelt there, or -1. */
static int
find_side (const char *at)
{
  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
    if (*at == *sides[side] && g_str_has_prefix (at, sides[side]))
      return (int) side;
  return -1;
}

/* With whole_words, "Bright" and "Leftover" stay as they are. */
static char *
swap_sides (const char *text, gboolean whole_words)
{
  GString *swapped = g_string_new (NULL);

  for (const char *at = text; *at != '\0';) {
    int side = find_side (at);
    gboolean starts_word = at == text || !g_ascii_isalpha (at[-1])
                           || (g_ascii_isupper (*at) && g_ascii_islower (at[-1]));

    if (side >= 0
        && (!whole_words || (starts_word && !g_ascii_islower (at[strlen (sides[side])])))) {
      g_string_append (swapped, sides[side ^ 1]);
      at += strlen (sides[side]);
    } else {
      g_string_append_c (swapped, *at++);
    }
  }
  return g_string_free (swapped, FALSE);
}

char *
gb_transform_name (GbTransform transform, const char *name)
{
  return transform.mirrors && strlen (name) < GB_MAX_TEXT_CHARACTERS / 2 ? swap_sides (name, TRUE)
                                                                         : g_strdup (name);
}

static GbKey
mirror_key (GbKey key)
{
  g_autofree char *name = gb_key_to_string (key);
  g_autofree char *swapped = swap_sides (name, FALSE);
  GbKey opposite = key;

  return gb_key_parse (swapped, &opposite, NULL) ? opposite : key;
}

static guint
mirror_action (const GbKind *kind, guint action)
{
  g_autofree char *swapped = swap_sides (kind->actions[action].key, TRUE);
  int opposite = gb_terms_find (kind->actions, swapped);

  return opposite >= 0 ? (guint) opposite : action;
}

void
gb_transform_wire (GbTransform transform, GbWire *wire, const GbKind *target_kind)
{
  if (!transform.mirrors)
    return;
  if (gb_source_is_key (wire->source))
    wire->source.key = mirror_key (wire->source.key);
  wire->action = mirror_action (target_kind, wire->action);
}

/* What a value becomes is found by giving it to the target, and transforming that. */
static double
transform_value (GbTransform transform, const GbGizmo *target, const GbProperty *property,
                 double number)
{
  g_autoptr (GbGizmo) trial = gb_gizmo_copy (target);

  gb_record_set_number (&trial->record, property, number);
  gb_transform_gizmo (transform, trial);
  return gb_record_get_number (&trial->record, property);
}

static void
transform_new_value (GbTransform transform, GbStep *step, const GbGizmo *target,
                     GbStepMeaning meaning)
{
  double number = transform_value (transform, target, meaning.property, meaning.number);
  g_autoptr (GbRecord) holder = NULL;

  if (step->relative)
    number = transform_value (transform, target, meaning.property, 1)
                 < transform_value (transform, target, meaning.property, 0)
               ? gb_negate (meaning.number)
               : meaning.number;
  if (number == meaning.number)
    return;
  holder = gb_record_copy (&target->record);
  gb_record_set_number (holder, meaning.property, number);
  g_free (step->text);
  step->text = gb_value_to_string (holder, meaning.property);
}

static void
mirror_limits (GbTransform transform, GbStep *step, const GbGizmo *target, const GbProperty *axis)
{
  double one = transform_value (transform, target, axis, step->least);
  double other = transform_value (transform, target, axis, step->most);

  gb_value_set (&step->record, gb_schema_find (step->record.schema, "min"), MIN (one, other), NULL);
  gb_value_set (&step->record, gb_schema_find (step->record.schema, "max"), MAX (one, other), NULL);
}

static void
transform_step (GbTransform transform, GbStep *step, const GbGizmo *target)
{
  const GbKind *kind = gb_gizmo_get_kind (target);
  GbStepType type = gb_step_get_type (step);
  GbStepMeaning meaning;

  if (target->record.id == GB_ID_OUTER_WALLS || !gb_step_interpret (step, target, &meaning, NULL))
    return;
  if ((type == GB_STEP_SET || type == GB_STEP_GLIDE) && !gb_property_is_owned (meaning.property)) {
    transform_new_value (transform, step, target, meaning);
  } else if (transform.mirrors && type == GB_STEP_STEER) {
    mirror_limits (transform, step, target, meaning.property);
  } else if (transform.mirrors && type == GB_STEP_DO
             && mirror_action (kind, meaning.member) != meaning.member) {
    g_free (step->member);
    step->member = g_strdup (kind->actions[mirror_action (kind, meaning.member)].key);
  }
}

void
gb_transform_steps (GbTransform transform, GbActionList *list, const GbNames *names,
                    const GbIdSet *moved)
{
  for (guint i = 0; i < list->steps->len; i++) {
    const GbStep *step = list->steps->at[i];
    const char *name = gb_step_get_target (step, list);
    const GbGizmo *target = gb_reference_is_empty (name) ? NULL : gb_names_find (names, name);

    if (target != NULL && gb_id_set_has (moved, target->record.id))
      transform_step (transform, gb_steps_edit (list->steps, i), target);
  }
}
