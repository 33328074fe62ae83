#pragma once

#include "edit/document.h"
#include "widgets/play-view.h"

/* Lets a click in a run of the document select a gizmo, and marks that gizmo as it moves. The
 * document must outlive the view. */
void gb_watch_attach (GbPlayView *play_view, GbDocument *document);
