/* The areas' side pages for the present mode, under a row of their icons. */
#pragma once

#include "area.h"

#define GB_TYPE_SIDE_PANE (gb_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (GbSidePane, gb_side_pane, GB, SIDE_PANE, GtkBox)

/* Drops the pages that the change makes stale. Call it before the change. */
void gb_side_pane_drop_pages (GbSidePane *self, GbBenchChange change);

/* Shows the page that was last chosen in the workbench's mode. */
void gb_side_pane_follow_mode (GbSidePane *self, GbWorkbench *bench);

/* The page must be one of the present mode. Returns its content. */
GtkWidget *gb_side_pane_show_page (GbSidePane *self, const GbSidePage *page);

void gb_side_pane_set_badge (GbSidePane *self, const GbSidePage *page, guint count,
                             gboolean is_urgent);
