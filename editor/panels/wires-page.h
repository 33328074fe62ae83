/* Every wire and key binding of a document. */
#pragma once

#include "panels/record-page.h"

#define GB_TYPE_WIRES_PAGE (gb_wires_page_get_type ())
G_DECLARE_FINAL_TYPE (GbWiresPage, gb_wires_page, GB, WIRES_PAGE, GbRecordPage)
