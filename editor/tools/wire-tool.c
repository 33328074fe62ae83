/* Wires one gizmo to another, or to itself, by dragging between them. A click only selects. */
#include "tools/pick.h"
#include "tools/route.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

typedef struct {
  GbTool tool;
  GbId source;
} WireTool;

static void
wire_press (GbTool *tool, const GbPointer *pointer)
{
  ((WireTool *) tool)->source = gb_pick_gizmo (tool->document, pointer);
}

static gboolean
is_drawing (const GbTool *tool)
{
  return tool->dragged && ((const WireTool *) tool)->source != GB_ID_NONE;
}

static void
wire_move (GbTool *tool, const GbPointer *pointer)
{
  const GbBoard *board = gb_document_get_board (tool->document);
  GbId source = ((WireTool *) tool)->source;
  GbId target = gb_pick_gizmo (tool->document, pointer);

  tool->feedback.hovered = target;
  if (is_drawing (tool))
    tool->feedback.route = target != GB_ID_NONE ? gb_route_between (board, source, target)
                                                : gb_route_to_point (board, source, pointer->point);
}

static gboolean
wire_release (GbTool *tool, const GbPointer *pointer, GError **error)
{
  GbId target = tool->feedback.hovered;

  if (!tool->dragged)
    gb_document_select_only (tool->document, gb_pick_gizmo_or_wire (tool->document, pointer));
  return !is_drawing (tool) || target == GB_ID_NONE
         || gb_document_connect (tool->document, ((WireTool *) tool)->source, target, error);
}

static const char *
wire_get_hint (const GbTool *tool)
{
  return is_drawing (tool) ? _ ("Let go on the gizmo that should act")
                           : _ ("Drag from the gizmo that triggers to the one that acts");
}

const GbToolClass gb_wire_tool = {
  .size = sizeof (WireTool),
  .cursor = "crosshair",
  .press = wire_press,
  .move = wire_move,
  .release = wire_release,
  .get_hint = wire_get_hint,
};
