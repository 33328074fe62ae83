#include "desktop/sound/foley.h"

#include "model/kind.h"

/* In L/s. A ball that is slower only rolls. */
#define SOFTEST_SPEED 0.8
#define LOUDEST_SPEED 35

#define REST_TICKS 10
#define LOUDER_TO_INTERRUPT 2

/* The share that is left after a tick, and how much of it takes 3 dB off a noise. */
#define FATIGUE_KEPT 0.99
#define TIRING_FATIGUE 2.5

typedef struct {
  double volume;
  gboolean is_tuned; /* each gizmo plays it on a note of its own */
} Clip;

static const Clip clips[GB_N_NOISES] = {
  [GB_NOISE_KNOCK] = { 0.6 },       [GB_NOISE_CLICK] = { 0.55 },
  [GB_NOISE_RUBBER] = { 0.7 },      [GB_NOISE_PING] = { 0.5, TRUE },
  [GB_NOISE_FLIPPER_UP] = { 0.65 }, [GB_NOISE_FLIPPER_DOWN] = { 0.25 },
  [GB_NOISE_POP] = { 0.7, TRUE },   [GB_NOISE_SLING] = { 0.65 },
  [GB_NOISE_PULL] = { 0.35 },       [GB_NOISE_LAUNCH] = { 0.75 },
  [GB_NOISE_DROP] = { 0.6 },        [GB_NOISE_LATCH] = { 0.4 },
  [GB_NOISE_TICK] = { 0.4 },        [GB_NOISE_CHIME] = { 0.35, TRUE },
  [GB_NOISE_CAPTURE] = { 0.55 },    [GB_NOISE_WHOOSH] = { 0.45 },
  [GB_NOISE_WARP] = { 0.35 },       [GB_NOISE_SHATTER] = { 0.45, TRUE },
  [GB_NOISE_DRAIN] = { 0.5 },       [GB_NOISE_NUDGE] = { 0.7 },
  [GB_NOISE_START] = { 0.6 },       [GB_NOISE_AWARD] = { 0.5 },
  [GB_NOISE_FANFARE] = { 0.65 },    [GB_NOISE_WARNING] = { 0.4 },
  [GB_NOISE_TILT] = { 0.6 },        [GB_NOISE_BALL_LOST] = { 0.5 },
  [GB_NOISE_WIN] = { 0.7 },         [GB_NOISE_GAME_OVER] = { 0.7 },
};

/* No two notes of the pentatonic scale clash. */
static double
get_pitch (GbNoise noise, GbId gizmo)
{
  static const double semitones[] = { -5, -3, 0, 2, 4, 7 };

  return clips[noise].is_tuned ? exp2 (semitones[gizmo % G_N_ELEMENTS (semitones)] / 12) : 1;
}

static double
get_pan (const GbWorld *world, GbVec place)
{
  return CLAMP (2 * place.x / gb_board_get_settings (gb_world_get_board (world))->width - 1, -1, 1);
}

static void
add (GbFoley *foley, GbStrike strike)
{
  int third = MIN ((int) ((strike.pan + 1) / 2 * GB_FOLEY_ZONES), GB_FOLEY_ZONES - 1);
  struct GbFoleyZone *zone = &foley->noises[strike.noise].zones[third];

  zone->energy += strike.gain * strike.gain;
  if (strike.gain > zone->loudest.gain)
    zone->loudest = strike;
}

/* A harder blow is a little brighter, unless that would put it out of tune. */
static void
hear_hit (GbFoley *foley, const GbWorld *world, const GbHitReport *hit)
{
  const GbGizmo *gizmo = hit->gizmo != GB_ID_NONE
                           ? gb_board_get_gizmo (gb_world_get_board (world), hit->gizmo)
                           : gb_world_get_ball (world, hit->ball).gizmo;
  GbNoise noise = gb_gizmo_get_kind (gizmo)->noises.impact;
  double strength = pow (MIN (hit->speed / LOUDEST_SPEED, 1), 0.7);

  if (noise != GB_NOISE_NONE)
    add (foley, (GbStrike){ noise, strength, get_pan (world, hit->position),
                            clips[noise].is_tuned ? get_pitch (noise, hit->gizmo)
                                                  : 0.9 + 0.2 * strength });
}

/* Logic parts, such as the game, are heard from the middle. */
static void
hear_gizmo (GbFoley *foley, const GbWorld *world, const GbGizmo *gizmo, GbNoise noise)
{
  GbId id = gizmo->record.id;
  double pan = 0;

  if (noise == GB_NOISE_NONE)
    return;
  if (!gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    pan = get_pan (world, gb_frame_apply (gb_world_get_live (world, id, 1).frame,
                                          gb_box_centre (gb_gizmo_get_kind (gizmo)->box (gizmo))));
  add (foley, (GbStrike){ noise, 1, pan, get_pitch (noise, id) });
}

/* A tilted table is dead, though its wires still run. */
static void
hear_event (GbFoley *foley, const GbWorld *world, const GbEvent *event)
{
  const GbBoard *board = gb_world_get_board (world);

  if (!gb_source_is_key (event->source) && event->source.event < GB_MAX_NOISY_TERMS
      && !event->is_echo) {
    const GbGizmo *source = gb_board_get_gizmo (board, event->source.gizmo);

    hear_gizmo (foley, world, source,
                gb_gizmo_get_kind (source)->noises.events[event->source.event]);
  }
  if (event->target != GB_ID_NONE && event->action < GB_MAX_NOISY_TERMS
      && !gb_world_get_scoreboard (world)->tilted) {
    const GbGizmo *target = gb_board_get_gizmo (board, event->target);

    hear_gizmo (foley, world, target, gb_gizmo_get_kind (target)->noises.actions[event->action]);
  }
}

/* Returns whether the zone sounds now. */
static gboolean
take_strike (struct GbFoleyNoise *noise, struct GbFoleyZone *zone, GbStrike *strike)
{
  double gain = MIN (sqrt (zone->energy), 1);

  *strike = zone->loudest;
  zone->energy = zone->loudest.gain = 0;
  zone->rest_ticks -= zone->rest_ticks > 0;
  if (gain <= (zone->rest_ticks > 0 ? LOUDER_TO_INTERRUPT * zone->last_gain : 0))
    return FALSE;
  strike->gain = clips[strike->noise].volume * gain / sqrt (1 + noise->fatigue / TIRING_FATIGUE);
  zone->rest_ticks = REST_TICKS;
  zone->last_gain = gain;
  noise->fatigue += gain * gain;
  return TRUE;
}

const GbStrike *
gb_foley_hear_tick (GbFoley *foley, const GbWorld *world, guint *n_strikes)
{
  guint n_hits = 0, n_events = 0;
  const GbHitReport *hits = gb_world_get_hits (world, &n_hits);
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (guint i = 0; i < n_hits; i++)
    if (hits[i].speed >= SOFTEST_SPEED)
      hear_hit (foley, world, &hits[i]);
  for (guint i = 0; i < n_events; i++)
    hear_event (foley, world, &events[i]);

  *n_strikes = 0;
  for (struct GbFoleyNoise *noise = foley->noises; noise < foley->noises + GB_N_NOISES; noise++) {
    noise->fatigue = noise->fatigue > 1e-6 ? noise->fatigue * FATIGUE_KEPT : 0;
    for (int zone = 0; zone < GB_FOLEY_ZONES; zone++)
      *n_strikes += (guint) take_strike (noise, &noise->zones[zone], &foley->strikes[*n_strikes]);
  }
  return foley->strikes;
}
