/* Build mode's view of a document: shows it, and hands the pointer to the toolbox.
 *
 * It emits "paint-overlay", with the arguments of "paint", once the board is painted and before
 * the selection and the wires are. It emits "claim-press" with a const GbPointer * before a press
 * goes to the tool, which a handler prevents by returning TRUE. */
#pragma once

#include "tools/toolbox.h"
#include "widgets/board-view.h"

#define GB_TYPE_CANVAS (gb_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GbCanvas, gb_canvas, GB, CANVAS, GbBoardView)

GbCanvas *gb_canvas_new (GbToolbox *toolbox);

void gb_canvas_add_to_footer (GbCanvas *self, GtkWidget *control);

/* Shows the reason in the footer for a few seconds. */
void gb_canvas_show_refusal (GbCanvas *self, const char *reason);

/* Where on the board the pointer or the keyboard's cursor is, or was when a menu opened. FALSE if
 * it is elsewhere. */
gboolean gb_canvas_get_pointer (GbCanvas *self, GbVec *point);

/* Scrolls until the keyboard's cursor is in view. */
void gb_canvas_reveal_cursor (GbCanvas *self);
