/* A tool turns pointer events into changes to a document. It is a state machine that needs no
 * display: whatever it wants shown, it leaves in its feedback. A press begins a gesture, which
 * takes the events until it is over, and is one step of history. */
#pragma once

#include "edit/commands.h"
#include "tools/feedback.h"
#include "tools/handles.h"
#include "tools/pointer.h"

typedef struct GbTool GbTool;
typedef struct GbGesture GbGesture;

/* Where the keyboard's cursor stops. */
typedef enum {
  GB_AIM_CELLS,
  GB_AIM_CORNERS,
  GB_AIM_GIZMOS,
} GbAim;

typedef enum {
  GB_GESTURE_OVER,
  GB_GESTURE_GOES_ON, /* with the button up, until further clicks end it */
} GbGestureOutcome;

typedef struct {
  gsize size;
  GbAim aim;

  /* Each press is followed by a move, and each release follows one, with the same pointer. An error
   * takes back what the gesture has previewed. */
  void (*move) (GbGesture *gesture, const GbPointer *pointer);
  GbGestureOutcome (*release) (GbGesture *gesture, const GbPointer *pointer, GError **error);

  /* The rest is optional. The first two end it with what it has, and take back its last click. */
  GbGestureOutcome (*finish) (GbGesture *gesture, GError **error);
  GbGestureOutcome (*retreat) (GbGesture *gesture, GError **error);
  void (*clear) (GbGesture *gesture);
} GbGestureClass;

/* The start of every gesture's own struct, which begins zeroed. */
struct GbGesture {
  const GbGestureClass *class;
  GbTool *tool;
  gboolean pressed;
  GbVec press_point; /* of the latest press */
  gboolean dragged;  /* the pointer has strayed since then */
};

typedef struct {
  const char *cursor;
  GbAim aim;

  /* Between gestures. */
  void (*hover) (GbTool *tool, const GbPointer *pointer);
  /* NULL if a press there begins nothing. */
  GbGesture *(*begin) (GbTool *tool, const GbPointer *pointer);
  /* What to do next, translated. */
  const char *(*get_hint) (const GbTool *tool);
} GbToolClass;

struct GbTool {
  const GbToolClass *class;
  GbDocument *document;
  GbFeedback feedback;
  GbGesture *gesture; /* NULL between gestures */

  GbGizmo *pattern; /* for a tool that places or draws a kind */
  GbBoard *stamp;   /* for the stamp tool */
  GbHandleId focus; /* the handle that the keyboard works */
};

extern const GbToolClass gb_select_tool, gb_wire_tool, gb_erase_tool, gb_place_tool, gb_draw_tool,
  gb_stamp_tool;

/* The name is one of the toolbox's. If the gizmo is wanted whole, it is not drawn by its points.
 * A stamp that cannot be read sets the error, and gives the select tool. */
GbTool *gb_tool_new (GbDocument *document, const char *name, gboolean whole, GError **error);
void gb_tool_free (GbTool *tool);

void gb_tool_reset_feedback (GbTool *tool);

/* Frees the gesture, if there is one, and leaves the document as it is. */
void gb_tool_forget_gesture (GbTool *tool);

/* The selected gizmo, if its handles are on show. */
const GbGizmo *gb_tool_get_handled (const GbTool *tool);

GbGesture *gb_gesture_new (const GbGestureClass *class, GbTool *tool);

/* The gestures that the select tool begins, besides its band. */
GbGesture *gb_carrying_new (GbTool *tool, GbId grabbed);
GbGesture *gb_reshaping_new (GbTool *tool, const GbGizmo *gizmo, GbHandle handle);
GbGesture *gb_wiring_new (GbTool *tool, GbId source);

static inline const GbSettings *
gb_tool_get_settings (const GbTool *tool)
{
  return gb_board_get_settings (gb_document_get_board (tool->document));
}

/* Further off than this, nothing is placed. */
static inline gboolean
gb_tool_is_near_board (const GbTool *tool, const GbPointer *pointer)
{
  return gb_box_has (gb_box_grow (gb_settings_get_box (gb_tool_get_settings (tool)), 1),
                     pointer->point);
}

/* Whether one click of it puts something on the board. */
static inline gboolean
gb_tool_places (const GbTool *tool)
{
  return tool->class == &gb_place_tool || tool->class == &gb_stamp_tool;
}
