/* An image of what stands still in a view. Only the parts that an edit touches, or that panning
 * uncovers, are painted again. */
#pragma once

#include "model/places.h"
#include "render/sprites.h"

typedef enum {
  GB_BACKDROP_DESIGN,  /* the grid and every gizmo */
  GB_BACKDROP_SCENERY, /* only the gizmos that never move */
} GbBackdropContent;

typedef struct GbBackdrop GbBackdrop;

/* Borrows all three. */
GbBackdrop *gb_backdrop_new (const GbBoard *board, const GbPlaces *places, GbSprites *sprites);
void gb_backdrop_free (GbBackdrop *backdrop);
void gb_backdrop_apply (GbBackdrop *backdrop, const GbChange *change);
void gb_backdrop_draw (GbBackdrop *backdrop, cairo_t *cr, const GbView *view, const GbTheme *theme,
                       GbBackdropContent content);

/* Whether its priority or layer puts anything in the backdrop in front of the gizmo. */
gboolean gb_backdrop_may_cover (const GbBackdrop *backdrop, const GbGizmo *gizmo);
