#include "render/flashes.h"

#define FLASH_TICKS 30

/* Each step of brightness is a sprite of its own. */
#define FLASH_STEPS 3

/* A long wall that lit up at every touch would be tiring to watch. In L. */
#define MAX_SIDE_LIT_BY_HIT 4

typedef struct {
  GbId id;
  GbBox bounds;
} Lit;

struct GbFlashes {
  GArray *end_ticks; /* by id; 0 unless it is among the lit */
  GArray *lit;
  guint64 last_tick;
};

GbFlashes *
gb_flashes_new (void)
{
  GbFlashes *flashes = g_new0 (GbFlashes, 1);

  flashes->end_ticks = g_array_new (FALSE, TRUE, sizeof (guint64));
  flashes->lit = g_array_new (FALSE, FALSE, sizeof (Lit));
  return flashes;
}

void
gb_flashes_free (GbFlashes *flashes)
{
  g_array_unref (flashes->end_ticks);
  g_array_unref (flashes->lit);
  g_free (flashes);
}

static guint64 *
get_end_tick (const GbFlashes *flashes, GbId id)
{
  return &g_array_index (flashes->end_ticks, guint64, id);
}

void
gb_flashes_clear (GbFlashes *flashes)
{
  for (guint i = 0; i < flashes->lit->len; i++)
    *get_end_tick (flashes, g_array_index (flashes->lit, Lit, i).id) = 0;
  g_array_set_size (flashes->lit, 0);
}

static void
follow (GbFlashes *flashes, const GbWorld *world)
{
  flashes->last_tick = gb_world_get_ticks (world);
  g_array_set_size (flashes->end_ticks, gb_board_get_free_id (gb_world_get_board (world)));
}

static void
light (GbFlashes *flashes, const GbBoard *board, GbId id)
{
  if (*get_end_tick (flashes, id) == 0)
    g_array_append_vals (flashes->lit,
                         &(Lit){ id, gb_gizmo_get_bounds (gb_board_get_gizmo (board, id)) }, 1);
  *get_end_tick (flashes, id) = flashes->last_tick + FLASH_TICKS;
}

/* What moves or is animated shows a hit in its own way. */
static gboolean
is_lit_by_hit (const GbGizmo *gizmo)
{
  GbVec size;

  if (gb_gizmo_is (gizmo,
                   GB_TRAIT_TRANSLATABLE | GB_TRAIT_MOVES | GB_TRAIT_ANIMATED | GB_TRAIT_BODILESS))
    return FALSE;
  size = gb_box_size (gb_gizmo_get_kind (gizmo)->box (gizmo));
  return MAX (size.x, size.y) <= MAX_SIDE_LIT_BY_HIT;
}

void
gb_flashes_note_tick (GbFlashes *flashes, const GbWorld *world, gboolean shows_hits)
{
  const GbBoard *board = gb_world_get_board (world);
  guint n_events = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  follow (flashes, world);
  for (guint i = 0; i < n_events; i++) {
    GbSource source = events[i].source;
    GbId target = events[i].target;

    if (shows_hits && source.gizmo >= GB_ID_FIRST_FREE && source.event == GB_EVENT_HIT
        && is_lit_by_hit (gb_board_get_gizmo (board, source.gizmo)))
      light (flashes, board, source.gizmo);
    if (target >= GB_ID_FIRST_FREE
        && gb_gizmo_get_kind (gb_board_get_gizmo (board, target))->act == NULL)
      light (flashes, board, target);
  }
}

static double
get_strength (const GbFlashes *flashes, GbId id)
{
  guint64 end_tick = *get_end_tick (flashes, id);

  if (end_tick <= flashes->last_tick)
    return 0;
  return ceil (FLASH_STEPS * (double) (end_tick - flashes->last_tick) / FLASH_TICKS) / FLASH_STEPS;
}

void
gb_flashes_light (GbFlashes *flashes, GArray *cast, const GbWorld *world, GbBox box)
{
  follow (flashes, world);
  for (guint i = flashes->lit->len; i > 0; i--) {
    const Lit *lit = &g_array_index (flashes->lit, Lit, i - 1);

    if (*get_end_tick (flashes, lit->id) <= flashes->last_tick) {
      *get_end_tick (flashes, lit->id) = 0;
      g_array_remove_index_fast (flashes->lit, i - 1);
    } else if (gb_box_meets (box, lit->bounds)) {
      gb_cast_add_scenery (cast, world, lit->id);
    }
  }

  for (guint i = 0; flashes->lit->len > 0 && i < cast->len; i++) {
    GbActor *actor = &g_array_index (cast, GbActor, i);

    actor->flash = get_strength (flashes, actor->gizmo->record.id);
  }
}
