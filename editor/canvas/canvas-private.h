/* What the files of the canvas share. */
#pragma once

#include "canvas/canvas.h"
#include "render/scene.h"

struct _GbCanvas {
  GbBoardView parent;

  GtkWidget *footer, *welcome;
  GtkLabel *status;
  GtkMenuButton *snap;

  GbToolbox *toolbox;
  GbDocument *document;
  GbScene *scene;
  char *refusal;
  guint refusal_timeout;

  GtkPopover *menu, *wire_popover; /* NULL until they are wanted */
  GbId popover_wire;

  GtkGesture *drag;
  GbVec pixels;         /* where the mouse last was */
  GdkModifierType held; /* at that time */
  int n_presses;
  gboolean space_is_held, is_panning;
  guint edge_callback;
  gint64 edge_time; /* of its last frame */
};

/* Brings the footer, the pointer's shape and the picture up to date. */
void gb_canvas_refresh (GbCanvas *self);

/* Whether a handler of "claim-press" takes it. */
gboolean gb_canvas_offer_press (GbCanvas *self, const GbPointer *pointer);

/* Each adds the controllers that feed the toolbox. */
void gb_canvas_follow_pointer (GbCanvas *self);
void gb_canvas_follow_keyboard (GbCanvas *self);
void gb_canvas_accept_drops (GbCanvas *self);

/* The context menu, and the popover of the selected wire. */
void gb_canvas_open_menu (GbCanvas *self, GbVec pixels);
void gb_canvas_open_wire (GbCanvas *self);
void gb_canvas_focus_wire (GbCanvas *self);
void gb_canvas_close_wire (GbCanvas *self);

/* While it is open, a key that begins a number goes to its value. FALSE for any other. */
gboolean gb_canvas_type_wire_value (GbCanvas *self, guint keyval, GdkModifierType held);

/* Closes it if its wire is no longer all that is selected. */
void gb_canvas_check_wire (GbCanvas *self);

static inline GtkWidget *
gb_canvas_get_area (GbCanvas *self)
{
  return gb_board_view_get_area (GB_BOARD_VIEW (self));
}

static inline GbView
gb_canvas_get_view (GbCanvas *self)
{
  return gb_board_view_get_view (GB_BOARD_VIEW (self));
}
