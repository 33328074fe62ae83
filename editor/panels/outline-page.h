/* The tree of a document's groups and gizmos, in which they are renamed, locked and hidden. */
#pragma once

#include "panels/record-page.h"

#define GB_TYPE_OUTLINE_PAGE (gb_outline_page_get_type ())
G_DECLARE_FINAL_TYPE (GbOutlinePage, gb_outline_page, GB, OUTLINE_PAGE, GbRecordPage)
