/* A tool turns pointer events into changes to a document. It is a state machine that needs no
 * display: whatever it wants shown, it leaves in its feedback. */
#pragma once

#include "edit/commands.h"
#include "tools/pointer.h"

/* Cleared before each event. */
typedef struct {
  GPtrArray *ghosts; /* of GbGizmo */
  GError *refusal;   /* why the ghosts may not go there */
  GbId hovered;
  GbBox band;    /* GB_BOX_EMPTY for none */
  GbShape route; /* of the wire being drawn; it has no vertices otherwise */
} GbFeedback;

typedef struct GbTool GbTool;

typedef struct {
  gsize size;
  const char *cursor;

  /* Each press is followed by a move, and each release follows one, with the same pointer. The
   * press function is optional. */
  void (*press) (GbTool *tool, const GbPointer *pointer);
  void (*move) (GbTool *tool, const GbPointer *pointer);
  gboolean (*release) (GbTool *tool, const GbPointer *pointer, GError **error);

  /* What to do next, translated. */
  const char *(*get_hint) (const GbTool *tool);

  /* Optional: forgets a press, and takes back what its release did not settle. */
  void (*finish) (GbTool *tool);
  /* Optional: the selection is rotated otherwise. */
  gboolean (*rotate) (GbTool *tool, GError **error);
} GbToolClass;

/* The start of every tool's own struct, which begins zeroed. */
struct GbTool {
  const GbToolClass *class;
  GbDocument *document;
  const GbKind *kind;     /* for a tool that places one */
  const GbPreset *preset; /* of that kind, or NULL */
  GbFeedback feedback;
  gboolean pressed;
  GbVec press_point;
  gboolean dragged; /* the pointer has strayed since the press */
};

extern const GbToolClass gb_select_tool, gb_place_tool, gb_wire_tool;
