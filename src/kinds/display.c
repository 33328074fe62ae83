#include "kinds/common.h"

typedef struct {
  GbSized sized;
  char *text, *font;
  GbAlign align;
  gboolean has_panel;
} Display;

static const GbTerm alignments[] = {
  [GB_ALIGN_CENTRE] = { "centre", N_ ("Centre") },
  [GB_ALIGN_START] = { "start", N_ ("Left") },
  [GB_ALIGN_END] = { "end", N_ ("Right") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  { "text", N_ ("Text"),
    N_ ("It may hold {score}, {balls}, {multiplier}, {level}, {message}, or in braces the name of "
        "a gizmo that has a value"),
    .type = GB_VALUE_TEXT, .offset = offsetof (Display, text), .initial_text = "{score}" },
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_USUAL_SIZE (0.2, 4, 1),
  { "align", N_ ("Alignment"), N_ ("Where text that is narrower than the display goes"),
    .type = GB_VALUE_CHOICE, GB_SECTION_LOOK, offsetof (Display, align), .choices = alignments },
  { "font", N_ ("Font"), N_ ("One of the board’s fonts; if none, the usual one"),
    .type = GB_VALUE_REFERENCE, GB_SECTION_LOOK, offsetof (Display, font),
    .referent = GB_REFERENT_RESOURCE, .referent_tag = "font" },
  { "panel", N_ ("Panel"), N_ ("Whether the text is on a panel, or straight on the table"),
    .type = GB_VALUE_SWITCH, GB_SECTION_LOOK, offsetof (Display, has_panel), .initial = TRUE },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static void
display_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const Display *display = (const Display *) gizmo;
  GbBox box = gb_sized_get_box (gizmo);
  double unit = MIN (2, MIN (box.max.x, box.max.y));
  GbVec margin = { 0.16 * unit, 0.07 * unit };

  look->label = (GbLabel){ display->text, box, GB_ROLE_BODY, display->align, display->font };
  if (!display->has_panel)
    return;
  gb_look_add (look, GB_ROLE_PANEL, gb_shape_box (box, 0.18 * unit));
  look->label.box = (GbBox){ margin, gb_vec_sub (box.max, margin) };
  look->label.role = GB_ROLE_GLOW;
}

static void
display_mirror (GbGizmo *copy)
{
  Display *display = (Display *) copy;

  if (display->align != GB_ALIGN_CENTRE)
    display->align = display->align == GB_ALIGN_START ? GB_ALIGN_END : GB_ALIGN_START;
}

const GbKind gb_kind_display = {
  /* Translators: a noun: a part that shows text. */
  .schema = { GB_RECORD_GIZMO, "display", N_ ("Display"),
              N_ ("Shows text, the score or a gizmo’s value, as large as fits"), sizeof (Display),
              properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_BODILESS | GB_TRAIT_ANIMATED | GB_TRAIT_DRAGGED_OUT,
  .hue = GB_HUE_SLATE,
  .events = gb_click_events,
  .actions = gb_flash_actions,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = display_look,
  .mirror = display_mirror,
  .state_size = sizeof (GbState),
  .click = gb_raise_click,
};
