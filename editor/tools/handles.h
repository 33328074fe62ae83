/* The handles of a selected gizmo: which it has, where they are, and what pulling one does. */
#pragma once

#include "model/kind.h"
#include "render/view.h"

#define GB_BUTTON_RADIUS_PIXELS 10

typedef enum {
  GB_HANDLE_NONE,

  /* The grips, on the gizmo itself. */
  GB_HANDLE_SIZE,
  GB_HANDLE_POINT,
  GB_HANDLE_BEND,
  GB_HANDLE_VELOCITY,

  /* The buttons, in a ring around it. */
  GB_HANDLE_ROTATE,
  GB_HANDLE_WIRE,
  GB_HANDLE_KEY,
  GB_HANDLE_DELETE,
} GbHandleType;

typedef struct {
  GbHandleType type;
  guint index; /* of its side, point or segment */
} GbHandleId;

typedef struct {
  GbHandleId id;
  GbVec place; /* where it is drawn, in board coordinates */
  GbVec point; /* what it stands for, from which it may keep a few pixels away */
} GbHandle;

static inline gboolean
gb_handle_is (const GbHandle *handle, GbHandleId id)
{
  return handle->id.type == id.type && handle->id.index == id.index;
}

static inline gboolean
gb_handle_is_button (const GbHandle *handle)
{
  return handle->id.type >= GB_HANDLE_ROTATE;
}

/* An array of GbHandle, without those that there is no room for at the view's zoom. */
GArray *gb_handles_list (const GbGizmo *gizmo, const GbView *view);

/* Both give one of type GB_HANDLE_NONE if there is none. */
GbHandle gb_handles_pick (const GbGizmo *gizmo, const GbView *view, GbVec point);
GbHandle gb_handles_find (const GbGizmo *gizmo, const GbView *view, GbHandleId id);

/* The side of the box, as gb_measures_locate() takes it, that a size handle moves. */
GbVec gb_handle_get_side (const GbHandle *handle);

/* The name of the pointer's shape over it. */
const char *gb_handle_get_cursor (const GbHandle *handle, const GbGizmo *gizmo);

/* How to use it with the pointer or with the keyboard, translated. */
const char *gb_handle_get_hint (const GbHandle *handle, gboolean by_keyboard);

/* A ball's arrow shows how far it goes in this time. */
#define GB_VELOCITY_ARROW_SECONDS 0.1
