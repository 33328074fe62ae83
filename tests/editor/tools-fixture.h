/* A small board under a toolbox, and a hand to work it. */
#pragma once

#include "edit/editing.h"
#include "model/value.h"
#include "tools/cursor.h"

static const GbView view = { 640, 640, 1, 32 };

typedef struct {
  GbDocument *document;
  GbToolbox *toolbox;
  GbId square, circle, ball; /* in a row, at x = 2, 8 and 12.1 */
  gboolean shift, ctrl, is_double;
  char *refusal;
} Fixture;

static inline void
on_refused (Fixture *fixture, const char *reason)
{
  g_free (fixture->refusal);
  fixture->refusal = g_strdup (reason);
}

static inline void
set_up (Fixture *fixture, gconstpointer tool)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();

  fixture->square = test_board_add (board, &gb_kind_square_bumper, "name=S; x=2; y=2");
  fixture->circle = test_board_add (board, &gb_kind_circle_bumper, "name=C; x=8; y=2");
  fixture->ball = test_board_add (board, &gb_kind_ball, "name=B; x=12.1; y=2.5");
  fixture->document = gb_document_new (board);
  fixture->toolbox = gb_toolbox_new (fixture->document);
  g_object_set (fixture->toolbox, "tool", tool, NULL);
  g_signal_connect_swapped (fixture->toolbox, "refused", G_CALLBACK (on_refused), fixture);
}

static inline void
tear_down (Fixture *fixture, gconstpointer tool)
{
  g_object_unref (fixture->toolbox);
  g_object_unref (fixture->document);
  g_free (fixture->refusal);
}

static inline void
send (Fixture *fixture, void (*event) (GbToolbox *, const GbPointer *), double x, double y)
{
  GbPointer pointer =
    gb_pointer_in_view (&view, gb_view_to_pixels (&view, gb_vec (x, y)), fixture->shift);

  pointer.unsnapped = fixture->ctrl;
  pointer.is_double = fixture->is_double;
  event (fixture->toolbox, &pointer);
}

static inline void
drag (Fixture *fixture, double from_x, double from_y, double to_x, double to_y)
{
  send (fixture, gb_toolbox_press, from_x, from_y);
  send (fixture, gb_toolbox_move, (from_x + to_x) / 2, (from_y + to_y) / 2);
  send (fixture, gb_toolbox_release, to_x, to_y);
}

static inline void
click (Fixture *fixture, double x, double y)
{
  drag (fixture, x, y, x, y);
}

static inline const GbBoard *
get_board (Fixture *fixture)
{
  return gb_document_get_board (fixture->document);
}

static inline const GbIdSet *
get_selection (Fixture *fixture)
{
  return gb_document_get_selection (fixture->document);
}

static inline const GbRecord *
get_selected (Fixture *fixture)
{
  return gb_board_get (get_board (fixture), gb_id_set_get_single (get_selection (fixture)));
}

static inline void
assert_at (Fixture *fixture, GbId id, double x, double y)
{
  g_assert_cmpfloat (gb_board_get_gizmo (get_board (fixture), id)->position.x, ==, x);
  g_assert_cmpfloat (gb_board_get_gizmo (get_board (fixture), id)->position.y, ==, y);
}

static inline void
assert_value (Fixture *fixture, GbId id, const char *key, const char *expected)
{
  const GbRecord *record = gb_board_get (get_board (fixture), id);
  g_autofree char *text = gb_value_to_string (record, gb_schema_find (record->schema, key));

  g_assert_cmpstr (text, ==, expected);
}

static inline void
use (Fixture *fixture, const char *tool)
{
  g_object_set (fixture->toolbox, "tool", tool, NULL);
}

/* Drops a gizmo as from the palette, and leaves it selected. */
static inline GbId
drop (Fixture *fixture, const char *tool, double x, double y)
{
  gb_toolbox_borrow_tool (fixture->toolbox, tool);
  click (fixture, x, y);
  gb_toolbox_borrow_tool (fixture->toolbox, NULL);
  return get_selected (fixture)->id;
}

static inline guint
count_gizmos (Fixture *fixture)
{
  return gb_board_get_counts (get_board (fixture)).gizmos;
}

static inline const GbFeedback *
get_feedback (Fixture *fixture)
{
  return &gb_toolbox_get_tool (fixture->toolbox)->feedback;
}

static inline void
add (const char *tool, const char *behaviour, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/editor/tools/%s/%s", tool, behaviour);

  g_test_add (path, Fixture, tool, set_up, test, tear_down);
}

/* Presses a key for each character: <>^v are the arrows, LRUD the same with Ctrl and lrud with
 * Shift, a full stop is Enter, x is Esc, and n, N, h and H are themselves. */
static inline void
type (Fixture *fixture, const char *keys)
{
  static const char arrows[] = "<>^vLRUDlrud";
  static const GbVec directions[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

  for (const char *key = keys; *key != '\0'; key++) {
    gsize arrow = strcspn (arrows, (char[]){ *key, '\0' });

    if (arrow < 4)
      gb_cursor_arrow (fixture->toolbox, &view, directions[arrow]);
    else if (arrow < 8)
      gb_cursor_jump (fixture->toolbox, &view, directions[arrow - 4], fixture->shift);
    else if (arrow < 12)
      gb_cursor_resize (fixture->toolbox, directions[arrow - 8]);
    else if (*key == '.')
      gb_cursor_activate (fixture->toolbox, &view);
    else if (*key == 'x')
      gb_toolbox_escape (fixture->toolbox);
    else if (*key == 'n' || *key == 'N')
      gb_cursor_cycle (fixture->toolbox, &view, *key == 'n' ? 1 : -1);
    else
      gb_cursor_cycle_handles (fixture->toolbox, &view, *key == 'h' ? 1 : -1);
  }
}
