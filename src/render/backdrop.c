#include "render/backdrop.h"

#include "render/halo.h"
#include "render/mosaic.h"
#include "render/presence.h"

/* Past this many edits, finding what each one touches costs more than it saves. */
#define MAX_SEPARATE_EDITS 64

/* A part with more gizmos than this is painted in halves, so that a frame can end between them. */
#define MAX_GIZMOS_AT_ONCE 250
#define MIN_PART_PIXELS 8

/* A frame ends when it has spent both, so a small board is always painted in one. */
#define FRAME_MICROSECONDS 25000
#define FRAME_GIZMOS 300

#define EVERYWHERE ((GbBox){ { -INFINITY, -INFINITY }, { INFINITY, INFINITY } })

struct GbBackdrop {
  const GbPlaces *places;
  GbSprites *sprites;
  GbPresence *presence;

  GbMosaic *mosaic; /* NULL until it is first drawn */
  const GbTheme *theme;
  gboolean shows_design;
  int depth;
  double bleed; /* how far from its bounds a gizmo may show, in L */

  gboolean holds_movers, is_finished;
  guint64 sweep_ticks; /* when it last began to paint the movers */

  /* Of the present frame. */
  gint64 deadline;
  guint n_painted;
};

GbBackdrop *
gb_backdrop_new (const GbBoard *board, const GbPlaces *places, GbSprites *sprites)
{
  GbBackdrop *backdrop = g_new (GbBackdrop, 1);

  *backdrop = (GbBackdrop){ places, sprites, gb_presence_new (board) };
  return backdrop;
}

void
gb_backdrop_free (GbBackdrop *backdrop)
{
  g_clear_pointer (&backdrop->mosaic, gb_mosaic_free);
  gb_presence_free (backdrop->presence);
  g_free (backdrop);
}

void
gb_backdrop_forget (GbBackdrop *backdrop)
{
  backdrop->depth = G_MININT;
  if (backdrop->mosaic != NULL)
    gb_mosaic_spoil (backdrop->mosaic, EVERYWHERE);
}

int
gb_backdrop_get_depth (const GbBackdrop *backdrop)
{
  return backdrop->depth;
}

static void
spoil (GbBackdrop *backdrop, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);

  if (backdrop->mosaic != NULL && gizmo != NULL)
    gb_mosaic_spoil (backdrop->mosaic, gb_box_grow (gb_gizmo_get_bounds (gizmo), backdrop->bleed));
}

void
gb_backdrop_set_level (GbBackdrop *backdrop, int level)
{
  if (gb_presence_set_level (backdrop->presence, level))
    gb_backdrop_forget (backdrop);
}

void
gb_backdrop_set_holds_movers (GbBackdrop *backdrop, gboolean holds_movers)
{
  if (holds_movers != backdrop->holds_movers)
    gb_backdrop_forget (backdrop);
  backdrop->holds_movers = holds_movers;
}

void
gb_backdrop_apply (GbBackdrop *backdrop, const GbChange *change)
{
  if (gb_presence_apply (backdrop->presence, change)
      || gb_change_get_length (change) > MAX_SEPARATE_EDITS
      || gb_change_find (change, GB_ID_SETTINGS) != NULL) {
    gb_backdrop_forget (backdrop);
    return;
  }
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    spoil (backdrop, gb_change_get_edit (change, i)->before);
    spoil (backdrop, gb_change_get_edit (change, i)->after);
  }
}

static GArray *
make_cast (const GbBackdrop *backdrop, const GbWorld *world, GbBox part, const GPtrArray *gizmos)
{
  GArray *cast = gb_cast_new ();

  for (guint i = 0; i < gizmos->len; i++) {
    const GbGizmo *gizmo = gizmos->pdata[i];

    if (world != NULL)
      gb_cast_add_scenery (cast, world, gizmo->record.id);
    else
      gb_cast_add_design (cast, gizmo, gb_presence_get_opacity (backdrop->presence, gizmo));
  }
  if (world != NULL && backdrop->holds_movers) {
    g_autoptr (GPtrArray) movers = gb_world_find_movers (world, part);

    gb_cast_add_movers (cast, world, movers, 1);
  }
  gb_cast_sort (cast);
  return cast;
}

static void
paint_part (GbBackdrop *backdrop, const GbStage *stage, GbTile *tile, GbBox pixels,
            const GArray *cast)
{
  cairo_t *cr = cairo_create (tile->image);

  cairo_rectangle (cr, pixels.min.x, pixels.min.y, gb_box_size (pixels).x, gb_box_size (pixels).y);
  cairo_clip (cr);
  gb_stage_paint_table (stage, cr);
  gb_sprites_draw_cast (backdrop->sprites, cr, stage, cast);
  cairo_destroy (cr);
  if (cast->len > 0)
    backdrop->depth = MAX (backdrop->depth, g_array_index (cast, GbActor, cast->len - 1).depth);
}

/* Returns FALSE if it is too small for that. */
static gboolean
split_part (GbTile *tile, GbBox pixels)
{
  GbBox halves[] = { pixels, pixels };
  GbVec size = gb_box_size (pixels), middle = gb_box_centre (pixels);

  if (MAX (size.x, size.y) <= MIN_PART_PIXELS)
    return FALSE;
  if (size.x > size.y)
    halves[0].max.x = halves[1].min.x = floor (middle.x);
  else
    halves[0].max.y = halves[1].min.y = floor (middle.y);
  g_array_append_vals (tile->stale, halves, G_N_ELEMENTS (halves));
  return TRUE;
}

static gboolean
has_time (const GbBackdrop *backdrop)
{
  return backdrop->n_painted < FRAME_GIZMOS || g_get_monotonic_time () < backdrop->deadline;
}

/* Until its turn comes, a new tile shows the table, or what was there at the former scale. */
static void
paint_stand_in (const GbStage *stage, GbTile *tile, const GbMosaic *former)
{
  cairo_t *cr = cairo_create (tile->image);

  gb_stage_paint_table (stage, cr);
  if (former != NULL)
    gb_mosaic_draw (former, cr, &tile->view);
  cairo_destroy (cr);
  tile->is_blank = FALSE;
}

static void
repaint_tile (GbBackdrop *backdrop, GbStage stage, GbTile *tile, const GbMosaic *former)
{
  stage.view = &tile->view;
  while (tile->stale->len > 0 && has_time (backdrop)) {
    GbBox pixels = g_array_index (tile->stale, GbBox, tile->stale->len - 1);
    GbBox part = gb_box_grow ((GbBox){ gb_view_to_board (stage.view, pixels.min),
                                       gb_view_to_board (stage.view, pixels.max) },
                              backdrop->bleed);
    g_autoptr (GPtrArray) gizmos = gb_places_find (backdrop->places, part);

    g_array_set_size (tile->stale, tile->stale->len - 1);
    if (gizmos->len <= MAX_GIZMOS_AT_ONCE || !split_part (tile, pixels)) {
      g_autoptr (GArray) cast = make_cast (backdrop, stage.world, part, gizmos);

      paint_part (backdrop, &stage, tile, pixels, cast);
      backdrop->n_painted += gizmos->len;
    } else if (tile->is_blank) {
      paint_stand_in (&stage, tile, former);
    }
  }
  if (tile->is_blank && tile->stale->len > 0)
    paint_stand_in (&stage, tile, former);
  tile->is_blank = FALSE;
}

static gboolean
has_old_movers (const GbBackdrop *backdrop, const GbWorld *world)
{
  return world != NULL && backdrop->holds_movers
         && gb_world_get_ticks (world) != backdrop->sweep_ticks;
}

static void
begin_frame (GbBackdrop *backdrop, const GbStage *stage)
{
  gboolean shows_design = stage->world == NULL;

  if (stage->theme != backdrop->theme)
    gb_sprites_forget (backdrop->sprites);
  if (stage->theme != backdrop->theme || shows_design != backdrop->shows_design)
    gb_backdrop_forget (backdrop);
  if (backdrop->is_finished && has_old_movers (backdrop, stage->world)) {
    backdrop->sweep_ticks = gb_world_get_ticks (stage->world);
    gb_backdrop_forget (backdrop);
  }
  gb_sprites_age (backdrop->sprites);
  backdrop->theme = stage->theme;
  backdrop->shows_design = shows_design;
  backdrop->bleed = gb_halo_get_limit (stage->theme) + 2 / stage->view->scale;
  backdrop->deadline = g_get_monotonic_time () + FRAME_MICROSECONDS;
  backdrop->n_painted = 0;
}

gboolean
gb_backdrop_draw (GbBackdrop *backdrop, cairo_t *cr, const GbStage *stage)
{
  GbMosaic *former = NULL;
  const GPtrArray *cover;
  gboolean is_finished = TRUE, was_stale = FALSE;

  begin_frame (backdrop, stage);
  if (backdrop->mosaic == NULL || !gb_mosaic_suit (backdrop->mosaic, stage->view)) {
    former = backdrop->mosaic;
    backdrop->mosaic = gb_mosaic_new (stage->view);
  }
  cover = gb_mosaic_cover (backdrop->mosaic, stage->view);
  for (guint i = 0; i < cover->len; i++) {
    GbTile *tile = cover->pdata[i];

    was_stale |= tile->stale->len > 0;
    repaint_tile (backdrop, *stage, tile, former);
    is_finished &= tile->stale->len == 0;
  }
  g_clear_pointer (&former, gb_mosaic_free);
  gb_mosaic_show (backdrop->mosaic, cr, stage->view, was_stale);
  backdrop->is_finished = is_finished;
  return is_finished && !has_old_movers (backdrop, stage->world);
}
