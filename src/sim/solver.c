#include "sim/solver.h"

#include "sim/balls.h"
#include "sim/touches.h"

/* A heap that is deep, or of unequal balls, needs many passes while it moves, or it keeps quaking.
 * They go on until the mean correction is this share of the speed that counts as resting. */
#define MIN_PASSES 3
#define MAX_PASSES 16
#define SETTLED_SHARE_OF_REST_SPEED 0.0015

/* Overshooting between balls carries weight down through a pile in far fewer passes. */
#define PAIR_RELAXATION 1.7

static inline void
push (GbPressedBall *a, GbPressedBall *b, GbVec direction, double impulse)
{
  a->velocity = gb_vec_step (a->velocity, direction, impulse * a->inverse_mass);
  b->velocity = gb_vec_step (b->velocity, direction, -impulse * b->inverse_mass);
}

static inline void
rub (GbPressedBall *a, GbPressedBall *b, GbVec normal, double impulse)
{
  push (a, b, gb_vec_perp (normal), impulse);
  a->spin -= GB_SPIN_PER_PUSH * impulse * a->inverse_mass;
  b->spin -= GB_SPIN_PER_PUSH * impulse * b->inverse_mass;
}

static inline void
resume (GbContact *contact, GbPressedBall *a, GbPressedBall *b)
{
  push (a, b, contact->normal, contact->impulse);
  if (contact->friction > 0)
    rub (a, b, contact->normal, contact->grip);
}

/* Returns the size of the change in impulse. */
static inline double
improve (GbContact *contact, GbPressedBall *a, GbPressedBall *b, double relaxation)
{
  double parting = gb_vec_dot (gb_vec_sub (a->velocity, b->velocity), contact->normal);
  double change = (contact->least_speed - parting) * (relaxation * contact->mass);

  change = gb_max (change, -contact->impulse);
  contact->impulse += change;
  push (a, b, contact->normal, change);

  if (contact->friction > 0) {
    double slip = gb_vec_cross (contact->normal, gb_vec_sub (a->velocity, b->velocity))
                  - contact->surface_slide - a->spin - b->spin;
    double limit = contact->friction * contact->impulse;
    double grip = contact->grip - slip * contact->mass / (1 + GB_SPIN_PER_PUSH);

    grip = CLAMP (grip, -limit, limit);
    rub (a, b, contact->normal, grip - contact->grip);
    contact->grip = grip;
  }
  return fabs (change);
}

/* Returns the sum of the corrections between balls, as speeds. Solids come last, so that whatever
 * error is left never leads into one. */
static inline double
run_pass (GbScratch *scratch, gboolean first)
{
  GbPressedBall *motions = scratch->motions.at;
  double corrections = 0;

  for (int batch = 0; batch < GB_BATCHES && scratch->pair_contacts[batch].len > 0; batch++) {
    GB_ARRAY_FOR_EACH (i, scratch->pair_contacts[batch]) {
      GbContact *contact = &scratch->pair_contacts[batch].at[i];

      if (first)
        resume (contact, &motions[contact->ball], &motions[contact->other]);
      else
        corrections +=
          improve (contact, &motions[contact->ball], &motions[contact->other], PAIR_RELAXATION)
          * motions[contact->ball].inverse_mass;
    }
  }
  GB_ARRAY_FOR_EACH (i, scratch->solid_contacts) {
    GbContact *contact = &scratch->solid_contacts.at[i];
    GbPressedBall immovable = { 0 };

    if (first)
      resume (contact, &motions[contact->ball], &immovable);
    else
      improve (contact, &motions[contact->ball], &immovable, 1);
  }
  return corrections;
}

/* Returns whether the contact has just begun to bear. */
static inline gboolean
remember (const GbContact *contact, GbBearing *bearing)
{
  bearing->impulse = (float) contact->impulse;
  bearing->grip = (float) contact->grip;
  return !bearing->announced && contact->impulse > GB_NO_SPEED * contact->mass;
}

static void
finish_pairs (GbWorld *world, GbContacts *contacts)
{
  GB_ARRAY_FOR_EACH (i, *contacts) {
    const GbContact *contact = &contacts->at[i];
    GbBearing *bearing = &world->zones.pairs.at[contact->memory].bearing;
    GbBallId ball = world->scratch.pressed.at[contact->ball],
             other = world->scratch.pressed.at[contact->other];

    world->balls.at[ball].crowded |= contact->impulse > 0;
    world->balls.at[other].crowded |= contact->impulse > 0;
    if (remember (contact, bearing)) {
      bearing->announced = TRUE;
      gb_world_note_ball_hit (world, other);
      gb_world_note_ball_hit (world, ball);
    }
  }
  contacts->len = 0;
}

static void
finish_solids (GbWorld *world, GbContacts *contacts)
{
  GB_ARRAY_FOR_EACH (i, *contacts) {
    const GbContact *contact = &contacts->at[i];
    GbLink *link = &world->touches.at[contact->memory];

    if (remember (contact, &link->bearing))
      gb_touches_announce (world, world->scratch.pressed.at[contact->ball], link->other, 0,
                           contact->normal, 0);
  }
  contacts->len = 0;
}

void
gb_solver_run (GbWorld *world)
{
  GbScratch *scratch = &world->scratch;
  double settled = SETTLED_SHARE_OF_REST_SPEED * world->rest_speed * scratch->pressed.len;

  GB_ARRAY_RESERVE (scratch->motions, scratch->pressed.len);
  GB_ARRAY_FOR_EACH (i, scratch->pressed) {
    const GbBall *ball = &world->balls.at[scratch->pressed.at[i]];

    scratch->motions.at[i] = (GbPressedBall){ ball->velocity, ball->spin, ball->inverse_mass };
  }
  run_pass (scratch, TRUE);
  for (int pass = 1; pass <= MAX_PASSES; pass++)
    if (run_pass (scratch, FALSE) <= settled && pass >= MIN_PASSES)
      break;

  GB_ARRAY_FOR_EACH (i, scratch->pressed) {
    GbBall *ball = &world->balls.at[scratch->pressed.at[i]];
    const GbPressedBall *motion = &scratch->motions.at[i];
    gboolean was_hasty = gb_world_is_hasty (world, ball);

    ball->support = gb_vec_sub (motion->velocity, ball->velocity);
    ball->velocity = gb_limit_speed (motion->velocity);
    ball->spin = motion->spin;
    ball->position = gb_vec_step (ball->previous, ball->velocity, GB_TICK_SECONDS);
    ball->crowded = FALSE;
    if (was_hasty || gb_world_is_hasty (world, ball)
        || !gb_ball_has_clear_path (ball, ball->previous))
      gb_world_alert (world, scratch->pressed.at[i]);
  }
  for (int batch = 0; batch < GB_BATCHES; batch++)
    finish_pairs (world, &scratch->pair_contacts[batch]);
  finish_solids (world, &scratch->solid_contacts);

  /* Only now, since a new zone rearranges the pairs that the contacts pointed to. */
  GB_ARRAY_FOR_EACH (i, scratch->pressed)
    gb_balls_tighten_zone (world, scratch->pressed.at[i]);
  scratch->pressed.len = 0;
}
