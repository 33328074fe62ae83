/* What a screen reader is told about this process, read back from the AT-SPI bus. */
#pragma once

#include <glib.h>

typedef struct {
  char *role, *name;
  gboolean is_focusable, is_focused;
  GPtrArray *children;
} GuiAccessible;

/* Call it before GTK starts. It needs a session bus that no other program uses. */
void gui_accessible_init (void);

/* The application, whose children are its windows. */
GuiAccessible *gui_accessible_read_tree (void);
void gui_accessible_free (GuiAccessible *node);

/* NULL if nothing has the focus. */
const GuiAccessible *gui_accessible_find_focus (const GuiAccessible *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GuiAccessible, gui_accessible_free)
