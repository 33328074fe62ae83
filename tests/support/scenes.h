/* The scenes that the benchmarks time and the tests reuse. docs/performance.md describes them. */
#pragma once

#include "sim/world.h"

typedef enum {
  TEST_SCENE_CLASSIC,
  TEST_SCENE_PACHINKO,
  TEST_SCENE_PILE,
  TEST_SCENE_HUGE,
  TEST_SCENE_TABLE,
  TEST_N_SCENES,
} TestSceneId;

/* Every flipper toggles once in so many ticks. */
#define TEST_FLAP_TICKS 60

typedef struct {
  TestSceneId id;
  const char *name;
  GbBoard *board;
  int skipped_ticks, timed_ticks;
  guint32 seed;
  gboolean flaps_at[TEST_FLAP_TICKS];
} TestScene;

/* What a scene needs of a physics engine to keep itself going. */
typedef struct TestEngine TestEngine;
struct TestEngine {
  guint n_balls;
  void (*tick) (TestEngine *engine);
  void (*press) (TestEngine *engine, GbKey key);
  GbVec (*get_position) (TestEngine *engine, guint ball);
  void (*place) (TestEngine *engine, guint ball, GbVec position, GbVec velocity);
  void (*free) (TestEngine *engine);
};

TestScene *test_scene_new (TestSceneId id);

/* The huge scene's pattern on a square board of any side. Its balls start at the top left. */
TestScene *test_scene_new_spread (int side, int balls_across);
void test_scene_free (TestScene *scene);

/* Flaps the flippers, returns fallen balls to the top, and ticks. */
void test_scene_run (TestScene *scene, TestEngine *engine, int first_tick, int n_ticks);

/* Our own simulation, through its public interface. */
TestEngine *test_engine_new (const GbBoard *board);
GbWorld *test_engine_get_world (TestEngine *engine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestScene, test_scene_free)
