#include "render/backdrop.h"

#include "model/limits.h"
#include "render/paint.h"

/* Past this many edits, finding what each one touches costs more than it saves. */
#define MAX_SEPARATE_EDITS 64
#define MIN_GRID_SPACING_PIXELS 8

struct GbBackdrop {
  const GbBoard *board;
  const GbPlaces *places;
  GbSprites *sprites;

  cairo_surface_t *image; /* NULL when all of it is out of date */
  cairo_region_t *stale;  /* in logical pixels */
  GbView view;
  const GbTheme *theme;
  GbBackdropContent content;
  int highest_level;
};

GbBackdrop *
gb_backdrop_new (const GbBoard *board, const GbPlaces *places, GbSprites *sprites)
{
  GbBackdrop *backdrop = g_new (GbBackdrop, 1);

  *backdrop = (GbBackdrop){ board, places, sprites, .stale = cairo_region_create () };
  return backdrop;
}

void
gb_backdrop_free (GbBackdrop *backdrop)
{
  cairo_surface_destroy (backdrop->image);
  cairo_region_destroy (backdrop->stale);
  g_free (backdrop);
}

static int
get_level (const GbGizmo *gizmo)
{
  return gizmo->priority * GB_LAYERS + gizmo->layer;
}

gboolean
gb_backdrop_may_cover (const GbBackdrop *backdrop, const GbGizmo *gizmo)
{
  return backdrop->highest_level > get_level (gizmo);
}

/* Allows for smoothed edges, and for looks that are a little wider than their outlines. */
static double
get_bleed (const GbView *view)
{
  return 0.05 + 2 / view->scale;
}

static void
spoil (GbBackdrop *backdrop, const GbRecord *record)
{
  const GbView *view = &backdrop->view;
  GbBox bounds;
  GbVec min, max;
  cairo_rectangle_int_t area;

  if (gb_record_as_gizmo (record) == NULL || record->id == GB_ID_OUTER_WALLS)
    return;
  bounds = gb_box_grow (gb_gizmo_get_bounds (gb_record_as_gizmo (record)), get_bleed (view));
  min = gb_view_to_pixels (view, bounds.min);
  max = gb_view_to_pixels (view, bounds.max);
  area.x = (int) CLAMP (min.x, 0, view->width);
  area.y = (int) CLAMP (min.y, 0, view->height);
  area.width = (int) CLAMP (max.x + 1, 0, view->width) - area.x;
  area.height = (int) CLAMP (max.y + 1, 0, view->height) - area.y;
  cairo_region_union_rectangle (backdrop->stale, &area);
}

void
gb_backdrop_apply (GbBackdrop *backdrop, const GbChange *change)
{
  if (gb_change_get_length (change) > MAX_SEPARATE_EDITS
      || gb_change_find (change, GB_ID_SETTINGS) != NULL)
    g_clear_pointer (&backdrop->image, cairo_surface_destroy);
  for (guint i = 0; backdrop->image != NULL && i < gb_change_get_length (change); i++) {
    spoil (backdrop, gb_change_get_edit (change, i)->before);
    spoil (backdrop, gb_change_get_edit (change, i)->after);
  }
}

/* Lines are one device pixel wide and lie on device pixels, so they are sharp at any scale. */
static void
paint_grid (const GbBackdrop *backdrop, cairo_t *cr, GbBox board, GbBox area)
{
  const GbView *view = &backdrop->view;
  double pixel = 1.0 / view->device_scale;
  GbVec min =
    gb_view_to_pixels (view, gb_vec (MAX (board.min.x, area.min.x), MAX (board.min.y, area.min.y)));
  GbVec max =
    gb_view_to_pixels (view, gb_vec (MIN (board.max.x, area.max.x), MIN (board.max.y, area.max.y)));
  int step = 1;

  if (!gb_box_meets (board, area))
    return;
  while (step * view->scale < MIN_GRID_SPACING_PIXELS)
    step *= 5;
  for (int line = step; line < MAX (board.max.x, board.max.y); line += step) {
    GbVec at = gb_view_to_pixels (view, gb_vec (line, line));

    if (at.x >= min.x && at.x < max.x)
      cairo_rectangle (cr, floor (at.x / pixel) * pixel, min.y, pixel, max.y - min.y);
    if (at.y >= min.y && at.y < max.y)
      cairo_rectangle (cr, min.x, floor (at.y / pixel) * pixel, max.x - min.x, pixel);
  }
  gb_paint_set_colour (cr, backdrop->theme->grid, 1);
  cairo_fill (cr);
}

static void
paint_area (GbBackdrop *backdrop, cairo_rectangle_int_t pixels)
{
  const GbView *view = &backdrop->view;
  GbBox board = gb_settings_get_box (gb_board_get_settings (backdrop->board));
  GbBox exact = { gb_view_to_board (view, gb_vec (pixels.x, pixels.y)),
                  gb_view_to_board (view,
                                    gb_vec (pixels.x + pixels.width, pixels.y + pixels.height)) };
  GbBox area = gb_box_grow (exact, get_bleed (view));
  g_autoptr (GPtrArray) gizmos = gb_places_find_by_depth (backdrop->places, area);
  cairo_t *cr = cairo_create (backdrop->image);

  cairo_rectangle (cr, pixels.x, pixels.y, pixels.width, pixels.height);
  cairo_clip (cr);
  cairo_save (cr);
  gb_view_apply (view, cr);
  gb_paint_table (cr, backdrop->theme, board);
  cairo_restore (cr);
  if (backdrop->content == GB_BACKDROP_DESIGN)
    paint_grid (backdrop, cr, board, area);

  for (guint i = 0; i < gizmos->len; i++) {
    GbActor actor;

    if (backdrop->content == GB_BACKDROP_SCENERY && !gb_gizmo_is_scenery (gizmos->pdata[i]))
      continue;
    actor = gb_actor_at_start (gizmos->pdata[i]);
    gb_sprites_draw (backdrop->sprites, cr, view, backdrop->theme, &actor);
    backdrop->highest_level = MAX (backdrop->highest_level, get_level (actor.gizmo));
  }
  cairo_destroy (cr);
}

static void
repaint_stale (GbBackdrop *backdrop)
{
  for (int i = 0; i < cairo_region_num_rectangles (backdrop->stale); i++) {
    cairo_rectangle_int_t area;

    cairo_region_get_rectangle (backdrop->stale, i, &area);
    paint_area (backdrop, area);
  }
  cairo_region_subtract (backdrop->stale, backdrop->stale);
}

/* Starts a new image for the view, keeping what it shares with the old one, if there is one. */
static void
move_to (GbBackdrop *backdrop, const GbView *view)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, view->width * view->device_scale, view->height * view->device_scale);
  cairo_rectangle_int_t whole = { 0, 0, view->width, view->height };
  cairo_region_t *stale = cairo_region_create_rectangle (&whole);

  cairo_surface_set_device_scale (image, view->device_scale, view->device_scale);
  if (backdrop->image != NULL) {
    GbVec shift = gb_vec_sub (view->origin, backdrop->view.origin);
    cairo_rectangle_int_t kept = { (int) shift.x, (int) shift.y, backdrop->view.width,
                                   backdrop->view.height };
    cairo_t *cr = cairo_create (image);

    cairo_set_source_surface (cr, backdrop->image, kept.x, kept.y);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_region_subtract_rectangle (stale, &kept);
    cairo_region_translate (backdrop->stale, kept.x, kept.y);
    cairo_region_union (stale, backdrop->stale);
    cairo_region_intersect_rectangle (stale, &whole);
  } else {
    backdrop->highest_level = G_MININT;
  }
  cairo_surface_destroy (backdrop->image);
  cairo_region_destroy (backdrop->stale);
  backdrop->image = image;
  backdrop->stale = stale;
  backdrop->view = *view;
}

void
gb_backdrop_draw (GbBackdrop *backdrop, cairo_t *cr, const GbView *view, const GbTheme *theme,
                  GbBackdropContent content)
{
  const GbView *old = &backdrop->view;
  GbVec shift = gb_vec_sub (view->origin, old->origin);

  if (theme != backdrop->theme || content != backdrop->content || view->scale != old->scale
      || view->device_scale != old->device_scale || shift.x != round (shift.x)
      || shift.y != round (shift.y))
    g_clear_pointer (&backdrop->image, cairo_surface_destroy);
  backdrop->theme = theme;
  backdrop->content = content;
  if (backdrop->image == NULL || !gb_vec_equal (view->origin, old->origin)
      || view->width != old->width || view->height != old->height)
    move_to (backdrop, view);
  repaint_stale (backdrop);

  cairo_set_source_surface (cr, backdrop->image, 0, 0);
  cairo_paint (cr);
}
