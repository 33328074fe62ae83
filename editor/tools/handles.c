#include "tools/handles.h"

#include "tools/measures.h"
#include "tools/points.h"

#include <glib/gi18n.h>

/* In pixels. Grips keep clear of a small gizmo's body, which has to stay free for dragging. */
#define GRIP_REACH 6
#define GRIP_GAP 4
#define RING_GAP 21
#define IDLE_ARROW 22
#define MIN_SIZE_FOR_GRIPS 9
#define MIN_SIDE_FOR_MIDDLE_GRIP 36
#define MIN_SEGMENT_FOR_BEND 26

static const GbVec sides[] = { { 1, 1 },   { 0, 1 },  { -1, 1 }, { -1, 0 },
                               { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 } };

static const struct {
  const char *cursor;
  const char *pointer_hint, *keyboard_hint;
} manners[] = {
  [GB_HANDLE_SIZE] = { NULL, N_ ("Drag to resize"), N_ ("Size: arrows resize · H for the next") },
  [GB_HANDLE_POINT] = { "crosshair", N_ ("Drag to move the point · Double-click removes it"),
                        N_ ("Point: arrows move it · Enter removes it · H for the next") },
  [GB_HANDLE_BEND] = { "grab", N_ ("Drag to bend · Double-click adds a point"),
                       N_ ("Segment: arrows bend it · Enter adds a point · H for the next") },
  [GB_HANDLE_VELOCITY] = { "crosshair", N_ ("Drag to set the velocity · Double-click stops it"),
                           N_ ("Velocity: arrows change it · Enter stops it · H for the next") },
  [GB_HANDLE_ROTATE] = { "grab", N_ ("Click for a quarter turn, or drag to any angle"),
                         N_ ("Rotate: arrows turn it · Enter for a quarter · H for the next") },
  [GB_HANDLE_WIRE] = { "alias", N_ ("Drag to the gizmo that this one should trigger"),
                       N_ ("Wire: Enter starts one · H for the next") },
  [GB_HANDLE_KEY] = { "pointer", N_ ("Click to bind a key"),
                      N_ ("Key: Enter binds one · H for the next") },
  [GB_HANDLE_DELETE] = { "pointer", N_ ("Click to delete"),
                         N_ ("Delete: Enter deletes it · H for the next") },
};

static void
add (GArray *handles, GbHandleType type, guint index, GbVec place, GbVec point)
{
  GbHandle handle = { { type, index }, place, point };

  g_array_append_val (handles, handle);
}

static gboolean
offers_side (GbMeasures measures, GbVec side, GbVec pixels)
{
  gboolean has_x = measures.x.property != NULL, has_y = measures.y.property != NULL;

  if (side.x != 0 && side.y != 0)
    return has_x && has_y;
  if (measures.x.property == measures.y.property)
    return FALSE;
  if (side.x != 0)
    return has_x && (!has_y || pixels.y >= MIN_SIDE_FOR_MIDDLE_GRIP);
  return has_y && (!has_x || pixels.x >= MIN_SIDE_FOR_MIDDLE_GRIP);
}

static void
add_sizes (GArray *handles, const GbGizmo *gizmo, const GbView *view)
{
  GbMeasures measures = gb_measures_find (gizmo);
  GbVec pixels = gb_vec_scale (gb_measures_get_size (gizmo), view->scale);
  GbVec axis = gb_gizmo_get_frame (gizmo).axis;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
    GbVec point = gb_measures_locate (gizmo, sides[i]);

    if (offers_side (measures, sides[i], pixels))
      add (handles, GB_HANDLE_SIZE, i,
           gb_vec_step (point, gb_vec_turn (sides[i], axis), GRIP_GAP / view->scale), point);
  }
}

static void
add_points (GArray *handles, const GbGizmo *gizmo, const GbView *view)
{
  g_autoptr (GArray) points = gb_points_get (gizmo);
  guint n_segments = gb_gizmo_is_closed (gizmo) ? points->len : points->len - 1;

  for (guint i = 0; i < points->len; i++) {
    GbVertex from = *gb_points_at (points, i);
    GbVec middle = gb_segment_get_middle (from, gb_points_at (points, i + 1)->point);

    add (handles, GB_HANDLE_POINT, i, from.point, from.point);
    if (i < n_segments
        && 2 * gb_vec_distance (from.point, middle) * view->scale >= MIN_SEGMENT_FOR_BEND)
      add (handles, GB_HANDLE_BEND, i, middle, middle);
  }
}

static void
add_velocity (GArray *handles, const GbTranslatable *ball, const GbView *view)
{
  GbVec centre = ball->gizmo.position;
  double length = gb_vec_length (ball->velocity) * GB_VELOCITY_ARROW_SECONDS;
  GbVec heading = gb_vec_unit (ball->velocity);

  add (handles, GB_HANDLE_VELOCITY, 0,
       gb_vec_step (centre, heading, MAX (length, ball->radius + IDLE_ARROW / view->scale)),
       gb_vec_step (centre, heading, length));
}

/* Its corners step back from the tip of a ball's arrow, or a click meant for that might delete. */
static GbBox
find_ring (const GbGizmo *gizmo, const GbView *view, const GArray *grips)
{
  GbBox ring = gb_box_grow (gb_gizmo_get_bounds (gizmo), RING_GAP / view->scale);
  double clearance = (GB_BUTTON_RADIUS_PIXELS + GRIP_REACH) / view->scale;
  GbVec tip;

  if (!gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    return ring;
  tip = gb_vec_sub (g_array_index (grips, GbHandle, 0).place, gb_box_centre (ring));
  if (gb_vec_distance (gb_vec (fabs (tip.x), fabs (tip.y)), gb_vec_scale (gb_box_size (ring), 0.5))
      >= clearance)
    return ring;
  return gb_box_grow (ring, G_SQRT2 * clearance);
}

/* The ring shrinks to stay in view. */
static void
add_buttons (GArray *handles, const GbGizmo *gizmo, const GbView *view)
{
  GbBox room =
    gb_box_grow (gb_view_get_visible (view), -(GB_BUTTON_RADIUS_PIXELS + 2) / view->scale);
  GbBox ring = find_ring (gizmo, view, handles);
  GbVec min = gb_vec (MAX (ring.min.x, room.min.x), MAX (ring.min.y, room.min.y));
  GbVec max = gb_vec (MIN (ring.max.x, room.max.x), MIN (ring.max.y, room.max.y));

  if (MIN (max.x - min.x, max.y - min.y) < 2 * GB_BUTTON_RADIUS_PIXELS / view->scale)
    return;
  if (gb_schema_find (gizmo->record.schema, "orientation") != NULL)
    add (handles, GB_HANDLE_ROTATE, 0, min, min);
  add (handles, GB_HANDLE_WIRE, 0, max, max);
  add (handles, GB_HANDLE_KEY, 0, gb_vec (min.x, max.y), gb_vec (min.x, max.y));
  add (handles, GB_HANDLE_DELETE, 0, gb_vec (max.x, min.y), gb_vec (max.x, min.y));
}

GArray *
gb_handles_list (const GbGizmo *gizmo, const GbView *view)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (GbHandle));
  GbVec size = gb_measures_get_size (gizmo);

  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    add_velocity (handles, (const GbTranslatable *) gizmo, view);
  if (MAX (size.x, size.y) * view->scale >= MIN_SIZE_FOR_GRIPS)
    (gb_gizmo_has_points (gizmo) ? add_points : add_sizes) (handles, gizmo, view);
  add_buttons (handles, gizmo, view);
  return handles;
}

GbHandle
gb_handles_pick (const GbGizmo *gizmo, const GbView *view, GbVec point)
{
  g_autoptr (GArray) handles = gb_handles_list (gizmo, view);
  GbHandle nearest = { 0 };
  double shortest = INFINITY;

  for (guint i = 0; i < handles->len; i++) {
    const GbHandle *handle = &g_array_index (handles, GbHandle, i);
    double pixels = gb_vec_distance (handle->place, point) * view->scale;

    if (pixels < shortest
        && pixels <= (gb_handle_is_button (handle) ? GB_BUTTON_RADIUS_PIXELS : GRIP_REACH)) {
      nearest = *handle;
      shortest = pixels;
    }
  }
  return nearest;
}

GbHandle
gb_handles_find (const GbGizmo *gizmo, const GbView *view, GbHandleId id)
{
  g_autoptr (GArray) handles = gb_handles_list (gizmo, view);

  for (guint i = 0; i < handles->len; i++)
    if (gb_handle_is (&g_array_index (handles, GbHandle, i), id))
      return g_array_index (handles, GbHandle, i);
  return (GbHandle){ 0 };
}

GbVec
gb_handle_get_side (const GbHandle *handle)
{
  return sides[handle->id.index];
}

const char *
gb_handle_get_cursor (const GbHandle *handle, const GbGizmo *gizmo)
{
  static const char *const arrows[] = { "nwse-resize", "ns-resize", "nesw-resize", "ew-resize" };
  guint eighths = (guint) lround ((gizmo->orientation + 360) / 45);

  if (handle->id.type != GB_HANDLE_SIZE)
    return manners[handle->id.type].cursor;
  return arrows[(handle->id.index + eighths) % G_N_ELEMENTS (arrows)];
}

const char *
gb_handle_get_hint (const GbHandle *handle, gboolean by_keyboard)
{
  return _ (by_keyboard ? manners[handle->id.type].keyboard_hint
                        : manners[handle->id.type].pointer_hint);
}
