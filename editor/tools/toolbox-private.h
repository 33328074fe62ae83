/* What the toolbox shares with its keyboard half. */
#pragma once

#include "tools/toolbox.h"

struct _GbToolbox {
  GObject parent;

  GbDocument *document;
  char *tool_name;
  GbTool *tool;
  double snap_step;
  GbPointer pointer;
  gboolean has_pointer;
  gboolean is_editing; /* so the document's signals are of its own making */
};

/* Emits "refused", unless the error is NULL. */
void gb_toolbox_report (GbToolbox *self, const GError *error);
void gb_toolbox_ask (GbToolbox *self, GbQuestion question);
