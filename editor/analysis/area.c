/* What the editor finds out by running the board. */
#include "area.h"

const GbEditorArea gb_analysis_area = { 0 };
