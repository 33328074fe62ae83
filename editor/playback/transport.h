#pragma once

#include "area.h"

/* Puts the timeline and the buttons that work it under a new play view. */
void gb_transport_attach (GbWorkbench *bench);
