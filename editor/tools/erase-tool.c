/* Deletes what it clicks, or every gizmo that it is dragged over. */
#include "tools/pick.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

typedef struct {
  GbGesture gesture;
  GbIdSet *swept;
  GbVec last_point;
} Erasing;

static void
erase_hover (GbTool *tool, const GbPointer *pointer)
{
  GbId id = gb_pick_gizmo_or_wire (tool->document, pointer);

  if (id == GB_ID_NONE || id == GB_ID_OUTER_WALLS)
    return;
  tool->feedback.hovered = id;
  gb_id_set_add (tool->feedback.warned, id);
}

/* A quick hand skips pixels, so the way since the last event is tried too. */
static void
sweep (Erasing *self, const GbPointer *pointer)
{
  GbDocument *document = self->gesture.tool->document;
  int n_samples = 1 + (int) (gb_vec_distance (self->last_point, pointer->point) / pointer->reach);
  GbPointer sample = *pointer;

  for (int i = 0; i <= n_samples; i++) {
    GbId id;

    sample.point = gb_vec_mix (self->last_point, pointer->point, (double) i / n_samples);
    id = gb_pick_gizmo (document, &sample);
    if (id != GB_ID_NONE && id != GB_ID_OUTER_WALLS && !gb_pick_is_ground (document, id))
      gb_id_set_add (self->swept, id);
  }
  self->last_point = pointer->point;
}

static void
erasing_move (GbGesture *gesture, const GbPointer *pointer)
{
  Erasing *self = (Erasing *) gesture;

  if (!gesture->dragged) {
    erase_hover (gesture->tool, pointer);
    return;
  }
  sweep (self, pointer);
  gb_id_set_add_all (gesture->tool->feedback.warned, self->swept);
}

static GbGestureOutcome
erasing_release (GbGesture *gesture, const GbPointer *pointer, GError **error)
{
  gb_document_delete (gesture->tool->document, gesture->tool->feedback.warned, error);
  return GB_GESTURE_OVER;
}

static void
erasing_clear (GbGesture *gesture)
{
  gb_id_set_free (((Erasing *) gesture)->swept);
}

static GbGesture *
erase_begin (GbTool *tool, const GbPointer *pointer)
{
  static const GbGestureClass class = {
    .size = sizeof (Erasing),
    .move = erasing_move,
    .release = erasing_release,
    .clear = erasing_clear,
  };
  Erasing *self = (Erasing *) gb_gesture_new (&class, tool);

  self->swept = gb_id_set_new ();
  self->last_point = pointer->point;
  return &self->gesture;
}

static const char *
erase_get_hint (const GbTool *tool)
{
  return _ ("Click a gizmo or a wire, or drag over gizmos · Esc stops");
}

const GbToolClass gb_erase_tool = {
  .cursor = "cell",
  .aim = GB_AIM_GIZMOS,
  .hover = erase_hover,
  .begin = erase_begin,
  .get_hint = erase_get_hint,
};
