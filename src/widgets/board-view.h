/* An area that shows part of a board, with zoom and pan, above a footer.
 *
 * It paints nothing itself, but emits "paint" with a cairo_t in logical pixels, the const GbView
 * and the const GbTheme. It emits "panned" when the user pans, zooms or fits it. */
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

/* Moves what is shown by so many pixels. */
void gb_board_view_pan (GbBoardView *self, GbVec pixels);

/* In pixels to the L, or 0 while the whole board is fitted. */
double gb_board_view_get_zoom (GbBoardView *self);

/* Both centre a point, as far as the board's edges allow, at such a zoom. The second eases towards
 * it, and may be called on every frame to follow something. */
void gb_board_view_look_at (GbBoardView *self, GbVec centre, double scale);
void gb_board_view_glide_to (GbBoardView *self, GbVec centre, double scale);

/* Scrolls and zooms until a part of the board is in view and legible, unless it already is. */
void gb_board_view_show_box (GbBoardView *self, GbBox box);

void gb_board_view_set_board_box (GbBoardView *self, GbBox box);

/* Until there is one, the buttons that zoom are hidden too. */
void gb_board_view_set_footer (GbBoardView *self, GtkWidget *footer);
void gb_board_view_add_overlay (GbBoardView *self, GtkWidget *widget);
void gb_board_view_copy_zoom (GbBoardView *self, GbBoardView *other);
void gb_board_view_redraw (GbBoardView *self);

/* For a handler of "paint" that has more to paint, since a redraw that it asked for would be lost.
 */
void gb_board_view_redraw_next_frame (GbBoardView *self);
