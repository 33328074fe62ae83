#include "support/scenes.h"

typedef struct {
  TestEngine engine;
  GbWorld *world;
} OwnEngine;

GbWorld *
test_engine_get_world (TestEngine *engine)
{
  return ((OwnEngine *) engine)->world;
}

static void
tick (TestEngine *engine)
{
  gb_world_tick (test_engine_get_world (engine));
}

static void
press (TestEngine *engine, GbKey key)
{
  gb_world_send_key (test_engine_get_world (engine), key, GB_KEY_DOWN);
}

static GbVec
get_position (TestEngine *engine, guint ball)
{
  return gb_world_get_ball_position (test_engine_get_world (engine), ball);
}

static void
place (TestEngine *engine, guint ball, GbVec position, GbVec velocity)
{
  gb_world_place_ball (test_engine_get_world (engine), ball, position, velocity);
}

static void
engine_free (TestEngine *engine)
{
  gb_world_free (test_engine_get_world (engine));
  g_free (engine);
}

TestEngine *
test_engine_new (const GbBoard *board)
{
  OwnEngine *self = g_new (OwnEngine, 1);

  self->world = gb_world_new (board);
  self->engine = (TestEngine){
    gb_world_count_balls (self->world), tick, press, get_position, place, engine_free
  };
  return &self->engine;
}
