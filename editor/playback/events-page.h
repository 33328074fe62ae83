/* The side page that lists a run's events, and the causes of the one that is chosen. */
#pragma once

#include "area.h"
#include "panels/list-page.h"

#define GB_TYPE_EVENTS_PAGE (gb_events_page_get_type ())
G_DECLARE_FINAL_TYPE (GbEventsPage, gb_events_page, GB, EVENTS_PAGE, GbListPage)

GtkWidget *gb_events_page_new (GbWorkbench *bench);
