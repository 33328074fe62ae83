/* What is probably wrong with a document. A click selects what is at fault, and goes there. */
#pragma once

#include "edit/document.h"
#include "panels/list-page.h"

#define GB_TYPE_PROBLEMS_PAGE (gb_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (GbProblemsPage, gb_problems_page, GB, PROBLEMS_PAGE, GbListPage)

GtkWidget *gb_problems_page_new (GbDocument *document);
