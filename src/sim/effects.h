/* The simulation's side of GbEffects. */
#pragma once

#include "sim/state.h"

typedef struct {
  GbEffects base;
  GbWorld *world;
  guint32 body; /* whose function is running */
} GbWorldEffects;

extern const GbEffectFunctions gb_world_effect_functions;

static inline GbWorldEffects
gb_world_effects (GbWorld *world)
{
  return (GbWorldEffects){ { &world->scoreboard, &gb_world_effect_functions }, world, GB_NO_INDEX };
}
