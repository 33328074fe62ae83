/* What the files of the kinds share: the properties, events and actions that most gizmos have. */
#pragma once

#include "model/kind.h"
#include "model/limits.h"

#include <glib/gi18n.h>

/* clang-format off */
#define GB_PROPERTY_NAME(default_name) \
  { "name", N_("Name"), N_("What wires and files call it"), .type = GB_VALUE_TEXT, \
    .offset = offsetof (GbGizmo, name), .initial_text = (default_name), .required = TRUE, \
    .fixed = TRUE }

#define GB_PROPERTY_COORDINATE(axis, label, help) \
  { #axis, label, help, N_("L"), GB_VALUE_NUMBER, GB_SECTION_PLACE, \
    offsetof (GbGizmo, position.axis), -GB_MAX_COORDINATE, GB_MAX_COORDINATE, .required = TRUE }

#define GB_PROPERTIES_IDENTITY \
  GB_PROPERTY_NAME (""), \
  GB_PROPERTY_COORDINATE (x, N_("X"), N_("The distance from the left wall")), \
  GB_PROPERTY_COORDINATE (y, N_("Y"), N_("The distance from the top wall"))

#define GB_PROPERTY_ORIENTATION \
  { "orientation", N_("Orientation"), N_("How far it is turned clockwise"), N_("°"), \
    GB_VALUE_NUMBER, GB_SECTION_PLACE, offsetof (GbGizmo, orientation), .min = -360, .max = 360 }

#define GB_PROPERTY_LENGTH(key, label, help, field_offset, shortest, longest, usual) \
  { key, label, help, N_("L"), GB_VALUE_NUMBER, GB_SECTION_PLACE, field_offset, \
    .min = (shortest), .max = (longest), .initial = (usual) }

#define GB_PROPERTIES_SIZE(shortest) GB_PROPERTIES_USUAL_SIZE (shortest, 1, 1)

#define GB_PROPERTIES_USUAL_SIZE(shortest, usual_width, usual_height) \
  GB_PROPERTY_LENGTH ("width", N_("Width"), N_("Its size from left to right"), \
                      offsetof (GbSized, width), shortest, GB_MAX_BOARD_SIDE, usual_width), \
  GB_PROPERTY_LENGTH ("height", N_("Height"), N_("Its size from top to bottom"), \
                      offsetof (GbSized, height), shortest, GB_MAX_BOARD_SIDE, usual_height)

#define GB_PROPERTY_RADIUS(field_offset, longest, usual) \
  GB_PROPERTY_LENGTH ("radius", N_("Radius"), N_("Half its width"), field_offset, 0.05, longest, usual)

#define GB_PROPERTY_POINTS(field_offset, usual) \
  /* Translators: the corners of a path, not a score. */ \
  { "points", N_("Points"), \
    N_("Each is “x y”, or “x y bend” to start an arc that turns clockwise by so many degrees"), \
    .type = GB_VALUE_PATH, GB_SECTION_PLACE, field_offset, .initial_text = (usual) }

#define GB_PROPERTIES_MATERIAL(usual_elasticity) GB_PROPERTIES_GRIPPY_MATERIAL (usual_elasticity, 0)

#define GB_PROPERTIES_GRIPPY_MATERIAL(usual_elasticity, usual_friction) \
  { "elasticity", N_("Elasticity"), N_("The share of its speed that a ball keeps in a bounce"), \
    .section = GB_SECTION_MATERIAL, offsetof (GbGizmo, elasticity), \
    .min = 0, .max = 3, .initial = (usual_elasticity) }, \
  { "friction", N_("Surface friction"), N_("Grip, which makes balls spin and roll"), \
    .section = GB_SECTION_MATERIAL, offsetof (GbGizmo, friction), .min = 0, .max = 10, \
    .initial = (usual_friction) }

#define GB_PROPERTY_SEED(field_offset) \
  /* Translators: the seed of a random number generator. */ \
  { "seed", N_("Seed"), N_("The same seed makes the same choices in every run"), \
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, field_offset, .max = 1000000, .initial = 1, \
    .fixed = TRUE }

#define GB_PROPERTIES_MEMBERSHIP \
  { "group", N_("Group"), N_("The group that it belongs to"), .type = GB_VALUE_REFERENCE, \
    GB_SECTION_RULES, offsetof (GbGizmo, group), .referent_tag = "group", .fixed = TRUE }, \
  { "enabled", N_("Enabled"), N_("A disabled gizmo ignores balls and wires"), \
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (GbGizmo, enabled), .initial = TRUE }, \
  { "locked", N_("Locked"), N_("The editor does not pick, move or delete it"), \
    .type = GB_VALUE_SWITCH, GB_SECTION_LOOK, offsetof (GbGizmo, locked), .fixed = TRUE }, \
  { "hidden", N_("Hidden in Build"), N_("The editor does not show or pick it; play is the same"), \
    .type = GB_VALUE_SWITCH, GB_SECTION_LOOK, offsetof (GbGizmo, hidden), .fixed = TRUE }

#define GB_PROPERTY_COLOUR \
  { "colour", N_("Colour"), N_("Replaces the colour that the theme gives it"), \
    .type = GB_VALUE_COLOUR, GB_SECTION_LOOK, offsetof (GbGizmo, colour) }

#define GB_PROPERTIES_VISIBILITY \
  { "visible", N_("Visible"), N_("Whether it is drawn in play; an unseen gizmo still works"), \
    .type = GB_VALUE_SWITCH, GB_SECTION_LOOK, offsetof (GbGizmo, visible), .initial = TRUE }, \
  { "opacity", N_("Opacity"), N_("From clear to opaque"), .section = GB_SECTION_LOOK, \
    offsetof (GbGizmo, opacity), .max = 1, .initial = 1 }

/* For every kind that shows in a run. */
#define GB_PROPERTIES_LAYER_AND_LOOK \
  { "layer", N_("Layer"), N_("A ball meets only what is on its own layer"), \
    .type = GB_VALUE_WHOLE, GB_SECTION_PLACE, offsetof (GbGizmo, layer), .max = GB_LAYERS - 1 }, \
  GB_PROPERTIES_MEMBERSHIP, \
  GB_PROPERTY_COLOUR, \
  GB_PROPERTIES_VISIBILITY, \
  { "priority", N_("Draw priority"), N_("Higher priorities are drawn over lower ones"), \
    .type = GB_VALUE_WHOLE, GB_SECTION_LOOK, offsetof (GbGizmo, priority), .min = -100, .max = 100 }
/* clang-format on */

/* A gizmo that is described by the width and height of its box. */
typedef struct {
  GbGizmo gizmo;
  double width, height;
} GbSized;

GbBox gb_sized_get_box (const GbGizmo *gizmo);

/* The whole box. */
GbShape gb_sized_get_outline (const GbGizmo *gizmo);

/* For a kind whose box is just what holds its outline. */
GbBox gb_outline_get_box (const GbGizmo *gizmo);

/* The mirror function of a kind that is shaped by its points. */
void gb_mirror_path (GbGizmo *copy);

/* The waits function of a kind that only ever answers its wires. */
gboolean gb_always_waits (const GbGizmo *gizmo);

/* For a kind that only raises "hit". */
extern const GbTerm gb_hit_events[];

/* For a kind with nothing to do. Whatever a wire acts on flashes, so this needs no act function. */
extern const GbTerm gb_flash_actions[];

/* For a kind that only tells when it is clicked: its events, and its click function. */
extern const GbTerm gb_click_events[];
void gb_raise_click (const GbGizmo *gizmo, GbState *state, gboolean pressed, GbEffects *effects);

/* A ball with every default, which lasts as long as the program. */
const GbGizmo *gb_ball_get_usual (void);
