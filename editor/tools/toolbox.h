/* Holds the tool in use on a document, and feeds it events.
 *
 * Its "tool" property is "select", "wire", "erase", what gb_toolbox_name_tool() gives, or "stamp:"
 * and the id of a stamp. Its "snap-step" is in L, and 0 for none. It emits "changed" when the
 * feedback may have, "refused" with the reason when an edit fails, and "asked" with a GbQuestion. A
 * gesture is dropped as soon as anything else edits the document, so it never meets a record that
 * has gone. */
#pragma once

#include "tools/tool.h"

#define GB_STAMP_TOOL_PREFIX "stamp:"

#define GB_TYPE_TOOLBOX (gb_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (GbToolbox, gb_toolbox, GB, TOOLBOX, GObject)

GbToolbox *gb_toolbox_new (GbDocument *document);

/* The tool that places a kind, which for no preset or the first is its tag. */
char *gb_toolbox_name_tool (const GbKind *kind, const GbPreset *preset);

/* Lent until the next call. */
const GbTool *gb_toolbox_get_tool (GbToolbox *self);

/* While something is dragged in from the palette, its tool stands in. NULL ends that. */
void gb_toolbox_borrow_tool (GbToolbox *self, const char *name);

/* How far an arrow key goes, in L. It is never 0. */
double gb_toolbox_get_step (GbToolbox *self);

/* The latest, or NULL if it has left the canvas. */
const GbPointer *gb_toolbox_get_pointer (GbToolbox *self);

void gb_toolbox_press (GbToolbox *self, const GbPointer *pointer);
void gb_toolbox_move (GbToolbox *self, const GbPointer *pointer);
void gb_toolbox_release (GbToolbox *self, const GbPointer *pointer);

/* The pointer has left the canvas. A gesture waits for it to come back. */
void gb_toolbox_leave (GbToolbox *self);

/* Takes back a gesture, and hides the feedback until the pointer next moves. */
void gb_toolbox_cancel (GbToolbox *self);

/* These end a path with the points that it has, and take back its last. FALSE if there is none. */
gboolean gb_toolbox_finish (GbToolbox *self);
gboolean gb_toolbox_retreat (GbToolbox *self);

/* Backs out of one thing: a gesture, or else a handle, a tool or the selection. */
void gb_toolbox_escape (GbToolbox *self);

/* Clockwise: the ghosts if the tool places any, and the selection otherwise. */
void gb_toolbox_turn (GbToolbox *self, double degrees);

/* Only for a tool that places. */
void gb_toolbox_mirror_ghosts (GbToolbox *self);
