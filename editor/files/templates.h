#pragma once

#include "window.h"

/* Shows the boards that a new one can start from. The one that is chosen replaces the window's,
 * after the usual question about unsaved work. */
void gb_templates_offer (GbEditorWindow *window);
