/* What stands still in a view, kept in tiles. Only the parts that an edit touches, or that panning
 * uncovers, are painted again. */
#pragma once

#include "model/places.h"
#include "render/sprites.h"

typedef struct GbBackdrop GbBackdrop;

/* Borrows all three. */
GbBackdrop *gb_backdrop_new (const GbBoard *board, const GbPlaces *places, GbSprites *sprites);
void gb_backdrop_free (GbBackdrop *backdrop);
void gb_backdrop_apply (GbBackdrop *backdrop, const GbChange *change);
void gb_backdrop_forget (GbBackdrop *backdrop);
void gb_backdrop_set_level (GbBackdrop *backdrop, int level);

/* Makes a run's hold the gizmos that move or change too, as they were when their part was painted.
 * It is then painted over and over, for as long as the run goes on. */
void gb_backdrop_set_holds_movers (GbBackdrop *backdrop, gboolean holds_movers);

/* A design's has every gizmo, and a run's has the scenery. Returns FALSE if there was too much
 * to paint in one frame, so that parts of it are still out of date. */
gboolean gb_backdrop_draw (GbBackdrop *backdrop, cairo_t *cr, const GbStage *stage);

/* The greatest depth of any actor in it. */
int gb_backdrop_get_depth (const GbBackdrop *backdrop);
