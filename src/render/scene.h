/* Draws a board frame after frame, repainting only what has changed. A frame costs what is in view,
 * whatever the size of the board. */
#pragma once

#include "model/places.h"
#include "render/theme.h"
#include "render/view.h"
#include "sim/world.h"

#include <cairo.h>

typedef struct GbScene GbScene;

/* Borrows both for its lifetime. */
GbScene *gb_scene_new (const GbBoard *board, const GbPlaces *places);
void gb_scene_free (GbScene *scene);

/* Call it after each change to the board. */
void gb_scene_apply (GbScene *scene, const GbChange *change);

/* A design shows this level in full and the others faintly. 0 means the first, as it begins. */
void gb_scene_set_level (GbScene *scene, int level);

/* The design, over a grid. cr is in the view's logical pixels, and is covered whole. So that
 * no frame is long, a crowded view takes several: these two return FALSE while another is due. */
gboolean gb_scene_draw_design (GbScene *scene, cairo_t *cr, const GbView *view,
                               const GbTheme *theme);

/* A run of the board, at a share of the way from its previous tick to its latest. */
gboolean gb_scene_draw_run (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme,
                            const GbWorld *world, double share);

/* Call it after each tick, for flashes, sparks, trails and floating scores. They end when the world
 * jumps to another time. */
void gb_scene_note_tick (GbScene *scene, const GbWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbScene, gb_scene_free)
