#include "model/kind.h"

#include "model/value.h"

#include <glib/gi18n.h>

const char *const gb_category_labels[GB_N_CATEGORIES] = {
  [GB_CATEGORY_NONE] = N_ ("On every board"), [GB_CATEGORY_CLASSIC] = N_ ("Classic"),
  [GB_CATEGORY_SHAPES] = N_ ("Shapes"),       [GB_CATEGORY_PINBALL] = N_ ("Pinball"),
  [GB_CATEGORY_MACHINES] = N_ ("Machines"),   [GB_CATEGORY_LOGIC] = N_ ("Logic"),
};

/* NULL for a kind that has no state. */
static GbState *
new_start_state (const GbGizmo *gizmo)
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbState *state = g_malloc0 (kind->state_size);

  if (state != NULL)
    state->first_held = GB_BALL_NONE;
  if (kind->start != NULL)
    kind->start (gizmo, state);
  return state;
}

void
gb_gizmo_get_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  g_autofree GbState *start_state = state == NULL ? new_start_state (gizmo) : NULL;

  look->n_figures = 0;
  look->label.text = look->image.name = NULL;
  gb_gizmo_get_kind (gizmo)->look (gizmo, state != NULL ? state : start_state, look);
}

GbPose
gb_gizmo_get_start_pose (const GbGizmo *gizmo)
{
  g_autofree GbState *state = new_start_state (gizmo);

  return state != NULL ? state->pose : GB_POSE_REST;
}

guint
gb_gizmo_get_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);

  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE | GB_TRAIT_BODILESS))
    return 0;
  if (kind->parts != NULL)
    return kind->parts (gizmo, parts);
  parts[0] = (GbPart){ kind->outline (gizmo),
                       gb_gizmo_is (gizmo, GB_TRAIT_SENSOR) ? GB_PART_SENSOR : GB_PART_SOLID };
  return 1;
}

const GbProperty *
gb_kind_find_path (const GbKind *kind)
{
  GB_SCHEMA_FOR_EACH (property, &kind->schema)
    if (property->type == GB_VALUE_PATH)
      return property;
  return NULL;
}

GbGizmo *
gb_gizmo_new_from_preset (const GbKind *kind, const GbPreset *preset)
{
  GbGizmo *gizmo = gb_gizmo_new (kind);

  for (gsize i = 0;
       preset != NULL && i < G_N_ELEMENTS (preset->values) && preset->values[i][0] != NULL; i++)
    if (!gb_value_parse (&gizmo->record, gb_schema_find (&kind->schema, preset->values[i][0]),
                         preset->values[i][1], NULL))
      g_critical ("The preset “%s” has a bad %s", preset->label, preset->values[i][0]);
  return gizmo;
}
