#include "render/backdrop.h"

#include "render/paint.h"
#include "render/presence.h"

/* Past this many edits, finding what each one touches costs more than it saves. */
#define MAX_SEPARATE_EDITS 64
#define MIN_GRID_SPACING_PIXELS 8

struct GbBackdrop {
  const GbBoard *board;
  const GbPlaces *places;
  GbSprites *sprites;
  GbPresence *presence;

  cairo_surface_t *image; /* NULL when all of it is out of date */
  cairo_region_t *stale;  /* in logical pixels */
  GbView view;
  const GbTheme *theme;
  gboolean shows_design;
  int depth;
};

GbBackdrop *
gb_backdrop_new (const GbBoard *board, const GbPlaces *places, GbSprites *sprites)
{
  GbBackdrop *backdrop = g_new (GbBackdrop, 1);

  *backdrop = (GbBackdrop){ board, places, sprites, gb_presence_new (board),
                            .stale = cairo_region_create () };
  return backdrop;
}

void
gb_backdrop_free (GbBackdrop *backdrop)
{
  cairo_surface_destroy (backdrop->image);
  cairo_region_destroy (backdrop->stale);
  gb_presence_free (backdrop->presence);
  g_free (backdrop);
}

void
gb_backdrop_forget (GbBackdrop *backdrop)
{
  g_clear_pointer (&backdrop->image, cairo_surface_destroy);
}

int
gb_backdrop_get_depth (const GbBackdrop *backdrop)
{
  return backdrop->depth;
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
gb_backdrop_set_level (GbBackdrop *backdrop, int level)
{
  if (gb_presence_set_level (backdrop->presence, level))
    gb_backdrop_forget (backdrop);
}

void
gb_backdrop_apply (GbBackdrop *backdrop, const GbChange *change)
{
  if (gb_presence_apply (backdrop->presence, change)
      || gb_change_get_length (change) > MAX_SEPARATE_EDITS
      || gb_change_find (change, GB_ID_SETTINGS) != NULL)
    gb_backdrop_forget (backdrop);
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
  gboolean has_image = !gb_reference_is_empty (gb_board_get_settings (backdrop->board)->backdrop);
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
  gb_paint_set_colour (cr, backdrop->theme->grid, has_image ? 0.4 : 1);
  cairo_fill (cr);
}

static GArray *
find_cast (const GbBackdrop *backdrop, const GbWorld *world, GbBox area)
{
  g_autoptr (GPtrArray) gizmos = gb_places_find (backdrop->places, area);
  GArray *cast = gb_cast_new ();

  for (guint i = 0; i < gizmos->len; i++) {
    const GbGizmo *gizmo = gizmos->pdata[i];

    if (world != NULL) {
      gb_cast_add_scenery (cast, world, gizmo->record.id);
    } else {
      GbActor actor =
        gb_actor_in_design (gizmo, gb_presence_get_opacity (backdrop->presence, gizmo));

      g_array_append_val (cast, actor);
    }
  }
  gb_cast_sort (cast);
  return cast;
}

static void
paint_area (GbBackdrop *backdrop, const GbStage *stage, cairo_rectangle_int_t pixels)
{
  const GbView *view = &backdrop->view;
  const GbSettings *settings = gb_board_get_settings (backdrop->board);
  GbBox exact = { gb_view_to_board (view, gb_vec (pixels.x, pixels.y)),
                  gb_view_to_board (view,
                                    gb_vec (pixels.x + pixels.width, pixels.y + pixels.height)) };
  GbBox area = gb_box_grow (exact, get_bleed (view));
  g_autoptr (GArray) cast = find_cast (backdrop, stage->world, area);
  cairo_t *cr = cairo_create (backdrop->image);

  cairo_rectangle (cr, pixels.x, pixels.y, pixels.width, pixels.height);
  cairo_clip (cr);
  gb_stage_paint_table (stage, cr, settings);
  if (backdrop->shows_design)
    paint_grid (backdrop, cr, gb_settings_get_box (settings), area);

  for (guint i = 0; i < cast->len; i++) {
    const GbActor *actor = &g_array_index (cast, GbActor, i);

    gb_sprites_draw (backdrop->sprites, cr, stage, actor);
    backdrop->depth = MAX (backdrop->depth, actor->depth);
  }
  cairo_destroy (cr);
}

static void
repaint_stale (GbBackdrop *backdrop, const GbStage *stage)
{
  for (int i = 0; i < cairo_region_num_rectangles (backdrop->stale); i++) {
    cairo_rectangle_int_t area;

    cairo_region_get_rectangle (backdrop->stale, i, &area);
    paint_area (backdrop, stage, area);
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
    backdrop->depth = G_MININT;
  }
  cairo_surface_destroy (backdrop->image);
  cairo_region_destroy (backdrop->stale);
  backdrop->image = image;
  backdrop->stale = stale;
  backdrop->view = *view;
}

void
gb_backdrop_draw (GbBackdrop *backdrop, cairo_t *cr, const GbStage *stage)
{
  const GbView *view = stage->view, *old = &backdrop->view;
  gboolean shows_design = stage->world == NULL;
  GbVec shift = gb_vec_sub (view->origin, old->origin);

  if (stage->theme != backdrop->theme || shows_design != backdrop->shows_design
      || view->scale != old->scale || view->device_scale != old->device_scale
      || shift.x != round (shift.x) || shift.y != round (shift.y))
    gb_backdrop_forget (backdrop);
  backdrop->theme = stage->theme;
  backdrop->shows_design = shows_design;
  if (backdrop->image == NULL || !gb_vec_equal (view->origin, old->origin)
      || view->width != old->width || view->height != old->height)
    move_to (backdrop, view);
  repaint_stale (backdrop, stage);

  cairo_set_source_surface (cr, backdrop->image, 0, 0);
  cairo_paint (cr);
}
