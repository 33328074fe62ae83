#include "render/sparks.h"

#include "geometry/trig.h"
#include "render/paint.h"
#include "render/trails.h"

#define LEAST_SPEED 9
#define LIFE_TICKS 60
#define N_RAYS 7
#define FAN_DEGREES 170

/* Away from the gizmo's outline, which is the way that the distance to it grows. */
static GbVec
find_normal (GbLive live, GbVec point)
{
  GbShape outline = gb_gizmo_get_kind (live.gizmo)->outline (live.gizmo);
  GbVec at = gb_frame_undo (live.frame, point);
  double here = gb_shape_get_distance (&outline, at);
  GbVec slope = { gb_shape_get_distance (&outline, gb_vec (at.x + 0.01, at.y)) - here,
                  gb_shape_get_distance (&outline, gb_vec (at.x, at.y + 0.01)) - here };

  return gb_vec_turn (gb_vec_unit (slope), live.frame.axis);
}

static void
add_burst (GbSparks *sparks, const GbWorld *world, const GbHitReport *hit)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (world), hit->gizmo);
  GbVec normal;

  if (gb_gizmo_is (gizmo, GB_TRAIT_SENSOR | GB_TRAIT_HOLDS_BALLS | GB_TRAIT_TRANSLATABLE)
      || gb_world_get_live (world, hit->gizmo, 1).opacity == 0)
    return;
  normal = find_normal (gb_world_get_live (world, hit->gizmo, 1), hit->position);
  sparks->bursts[sparks->next++ % G_N_ELEMENTS (sparks->bursts)] =
    (GbBurst){ hit->gizmo, gb_world_get_ticks (world),
               gb_vec_step (hit->position, normal, -gb_world_get_ball (world, hit->ball).radius),
               normal, MIN (0.7 + hit->speed / 40, 1.6) };
}

void
gb_sparks_note_tick (GbSparks *sparks, const GbWorld *world)
{
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (world, &n_hits);

  for (guint i = 0; gb_world_count_balls (world) <= GB_MAX_TRAILED_BALLS && i < n_hits; i++)
    if (hits[i].gizmo >= GB_ID_FIRST_FREE && hits[i].speed >= LEAST_SPEED)
      add_burst (sparks, world, &hits[i]);
}

/* The age is from 0 to 1. Each ray's tail catches up with its head. */
static void
paint_burst (const GbBurst *burst, cairo_t *cr, GbColour colour, double age)
{
  gb_paint_set_colour (cr, colour, MIN (1, 2 * (1 - age)));
  for (int ray = 0; ray < N_RAYS; ray++) {
    GbVec way =
      gb_vec_turn (burst->normal, gb_direction (FAN_DEGREES * ((ray + 0.5) / N_RAYS - 0.5)));
    double reach = burst->reach * (0.55 + 0.15 * (double) ((burst->tick + 3 * (guint) ray) % 4));
    GbShape spark = gb_shape_capsule (gb_vec_step (burst->place, way, reach * (0.2 + 0.8 * age)),
                                      gb_vec_step (burst->place, way, reach * cbrt (0.02 + age)),
                                      0.04 * (1 - age / 2));

    gb_paint_shape (cr, &spark, GB_FRAME_IDENTITY, 0);
  }
}

void
gb_sparks_paint (const GbSparks *sparks, cairo_t *cr, const GbStage *stage)
{
  cairo_save (cr);
  gb_view_apply (stage->view, cr);
  for (gsize i = 0; i < G_N_ELEMENTS (sparks->bursts); i++) {
    const GbBurst *burst = &sparks->bursts[i];
    double age = (double) (gb_world_get_ticks (stage->world) - burst->tick) / LIFE_TICKS;
    GbColour colour;

    if (burst->gizmo == GB_ID_NONE || age >= 1)
      continue;
    colour =
      gb_paint_get_colour (stage->theme, gb_world_get_live (stage->world, burst->gizmo, 1).gizmo);
    paint_burst (burst, cr, gb_colour_mix (colour, stage->theme->ink, 0.35), age);
  }
  cairo_restore (cr);
}
