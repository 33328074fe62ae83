#include "kinds/ball-supply.h"

static int
to_ticks (double seconds)
{
  return (int) gb_seconds_to_ticks (CLAMP (seconds, 0, GB_MAX_SECONDS));
}

void
gb_ball_supply_begin (GbBallSupply *self)
{
  self->n_in_play = self->n_serves_due = 1;
  self->is_new_ball_due = TRUE;
}

void
gb_ball_supply_save_for (GbBallSupply *self, double seconds, GbEffects *effects)
{
  gboolean was_saving = self->save_ticks > 0;

  self->save_ticks =
    effects->scoreboard->tilted || seconds <= 0 ? 0 : MAX (self->save_ticks, to_ticks (seconds));
  if (was_saving != (self->save_ticks > 0))
    GB_EFFECT (effects, emit, was_saving ? GB_GAME_EVENT_SAVE_ENDED : GB_GAME_EVENT_SAVE_STARTED);
}

/* Only a new ball earns a ball save. If a saved one did, a game might never end. */
static void
serve (GbBallSupply *self, const GbBallRules *rules, GbEffects *effects)
{
  self->n_serves_due--;
  GB_EFFECT (effects, emit, GB_GAME_EVENT_SERVE);
  if (self->is_new_ball_due) {
    self->is_new_ball_due = effects->scoreboard->tilted = FALSE;
    gb_ball_supply_save_for (self, rules->save_seconds, effects);
  }
}

static gboolean
is_ball_due (const GbBallSupply *self)
{
  return self->n_serves_due + self->n_releases_due > 0;
}

gboolean
gb_ball_supply_tick (GbBallSupply *self, const GbBallRules *rules, GbEffects *effects)
{
  if (self->save_ticks > 0 && --self->save_ticks == 0)
    GB_EFFECT (effects, emit, GB_GAME_EVENT_SAVE_ENDED);

  if (is_ball_due (self) && --self->pause_ticks <= 0) {
    self->pause_ticks = to_ticks (rules->pause_seconds);
    if (self->n_releases_due > 0) {
      self->n_releases_due--;
      GB_EFFECT (effects, emit, GB_GAME_EVENT_RELEASE);
    } else {
      serve (self, rules, effects);
    }
  }
  return self->save_ticks > 0 || is_ball_due (self);
}

static void
lose_ball (GbBallSupply *self, GbEffects *effects)
{
  GbScoreboard *scoreboard = effects->scoreboard;

  scoreboard->multiplier = 1;
  GB_EFFECT (effects, emit, GB_GAME_EVENT_BALL_LOST);
  if (--scoreboard->balls_left > 0) {
    gb_ball_supply_begin (self);
  } else {
    scoreboard->outcome = GB_OUTCOME_LOST;
    GB_EFFECT (effects, emit, GB_GAME_EVENT_LOST);
  }
}

void
gb_ball_supply_drain (GbBallSupply *self, GbEffects *effects)
{
  if (self->save_ticks > 0) {
    self->n_serves_due++;
    GB_EFFECT (effects, emit, GB_GAME_EVENT_SAVED);
  } else if (--self->n_in_play == 1) {
    GB_EFFECT (effects, emit, GB_GAME_EVENT_MULTIBALL_ENDED);
  } else if (self->n_in_play == 0) {
    lose_ball (self, effects);
  }
}

void
gb_ball_supply_start_multiball (GbBallSupply *self, int n_balls, GbEffects *effects)
{
  gboolean was_single = self->n_in_play == 1;

  self->n_releases_due += self->n_locked;
  self->n_in_play += self->n_locked;
  self->n_locked = 0;
  self->n_serves_due += MAX (n_balls - self->n_in_play, 0);
  self->n_in_play = MAX (n_balls, self->n_in_play);
  if (was_single)
    GB_EFFECT (effects, emit, GB_GAME_EVENT_MULTIBALL_STARTED);
}

/* A ball that may not be locked is released again, so a board needs no logic to get it back. */
void
gb_ball_supply_lock (GbBallSupply *self, const GbBallRules *rules, GbEffects *effects)
{
  if (self->n_in_play > 1 || effects->scoreboard->tilted) {
    self->n_releases_due++;
    return;
  }
  self->n_locked++;
  self->n_serves_due++;
  GB_EFFECT (effects, emit, GB_GAME_EVENT_LOCKED);
  if (self->n_locked == rules->locks)
    gb_ball_supply_start_multiball (self, 0, effects);
}
