/* Holds the tool in use on a document, and feeds it events.
 *
 * Its "tool" property is "select", "wire" or what gb_toolbox_name_tool() gives. It emits "changed"
 * when the feedback may have, and "refused" with the reason when an edit fails. A drag is dropped
 * as soon as anything else edits the document, so a tool never meets a record that has gone. */
#pragma once

#include "tools/tool.h"

#define GB_TYPE_TOOLBOX (gb_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (GbToolbox, gb_toolbox, GB, TOOLBOX, GObject)

GbToolbox *gb_toolbox_new (GbDocument *document);

/* The tool that places a kind, which for no preset or the first is its tag. */
char *gb_toolbox_name_tool (const GbKind *kind, const GbPreset *preset);

/* Lent until the next call. */
const GbTool *gb_toolbox_get_tool (GbToolbox *self);

void gb_toolbox_press (GbToolbox *self, const GbPointer *pointer);
void gb_toolbox_move (GbToolbox *self, const GbPointer *pointer);
void gb_toolbox_release (GbToolbox *self, const GbPointer *pointer);

/* Takes back a drag, and hides the feedback until the pointer next moves. */
void gb_toolbox_cancel (GbToolbox *self);

/* Backs out of one thing: a drag, or else a tool, or else the selection. */
void gb_toolbox_escape (GbToolbox *self);

/* The ghost if the tool has one, and the selection otherwise. */
void gb_toolbox_rotate (GbToolbox *self);

/* Moves the selection by so many of its snap steps. */
void gb_toolbox_nudge (GbToolbox *self, GbVec steps);
