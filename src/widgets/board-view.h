/* An area that shows part of a board, with zoom and pan, above a footer.
 *
 * It paints nothing itself, but emits "paint" with a cairo_t in logical pixels, the const GbView
 * and the const GbTheme. */
#pragma once

#include "render/view.h"

#include <adwaita.h>

#define GB_TYPE_BOARD_VIEW (gb_board_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (GbBoardView, gb_board_view, GB, BOARD_VIEW, GtkBox)

struct _GbBoardViewClass {
  GtkBoxClass parent;
};

/* The part that is painted, whose coordinates are the view's pixels. */
GtkWidget *gb_board_view_get_area (GbBoardView *self);
GbView gb_board_view_get_view (GbBoardView *self);

void gb_board_view_set_board_box (GbBoardView *self, GbBox box);
void gb_board_view_set_footer (GbBoardView *self, GtkWidget *footer);
void gb_board_view_add_overlay (GbBoardView *self, GtkWidget *widget);
void gb_board_view_copy_zoom (GbBoardView *self, GbBoardView *other);
void gb_board_view_redraw (GbBoardView *self);
