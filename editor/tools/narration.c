#include "tools/narration.h"

#include "tools/wire-words.h"

#include <glib/gi18n.h>

static char *
describe (const GbBoard *board, GbId id)
{
  const GbWire *wire = gb_record_as_wire (gb_board_get (board, id));
  const GbGizmo *gizmo = gb_board_get_gizmo (board, wire != NULL ? wire->target : id);
  g_autofree char *effect = NULL;

  if (gizmo == NULL)
    return NULL;
  if (id == GB_ID_OUTER_WALLS)
    return g_strdup (_ (gizmo->record.schema->label));
  if (wire == NULL)
    /* Translators: a kind of gizmo, its name and its place. */
    return g_strdup_printf (_ ("%s “%s” at %g, %g"), _ (gizmo->record.schema->label), gizmo->name,
                            gizmo->position.x, gizmo->position.y);
  if (gb_source_is_key (wire->source))
    return g_strdup_printf (_ ("Wire from a key to “%s”"), gizmo->name);
  effect = gb_wire_tell (board, wire);
  return g_strdup_printf (_ ("Wire from “%s” to “%s”: %s"),
                          gb_board_get_gizmo (board, wire->source.gizmo)->name, gizmo->name,
                          effect);
}

static char *
narrate_cursor (const GbTool *tool, GbVec point)
{
  g_autofree char *under =
    describe (gb_document_get_board (tool->document), tool->feedback.hovered);

  if (under != NULL)
    return g_strdup_printf (_ ("Board, cursor on: %s"), under);
  return g_strdup_printf (_ ("Board, cursor at %.1f, %.1f"), point.x, point.y);
}

char *
gb_narrate (const GbTool *tool, const GbPointer *pointer)
{
  const GbIdSet *selection = gb_document_get_selection (tool->document);
  guint count = gb_id_set_count (selection);
  g_autofree char *selected =
    describe (gb_document_get_board (tool->document), gb_id_set_get_single (selection));

  if (pointer != NULL && pointer->is_cursor
      && (count == 0 || tool->gesture != NULL || tool->class != &gb_select_tool))
    return narrate_cursor (tool, pointer->point);
  if (count == 0)
    return g_strdup (_ ("Board, nothing selected"));
  if (selected != NULL)
    return g_strdup_printf (_ ("Board, selected: %s"), selected);
  return g_strdup_printf (ngettext ("Board, %u item selected", "Board, %u items selected", count),
                          count);
}
