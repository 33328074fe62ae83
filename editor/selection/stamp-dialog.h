#pragma once

#include "area.h"

/* Asks for a name, and saves the selection as a stamp under it. */
void gb_stamp_dialog_show (GbWorkbench *bench);
