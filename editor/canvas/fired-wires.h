#pragma once

#include "edit/document.h"
#include "widgets/play-view.h"

/* Flashes each wire over a run of the document's board as it fires, for as long as the view lasts
 * and the "flash-wires" setting is on. */
void gb_fired_wires_attach (GbPlayView *play_view, GbDocument *document);
