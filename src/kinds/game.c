#include "geometry/trig.h"
#include "kinds/badge.h"
#include "kinds/ball-supply.h"

#define MAX_SCORE 1e15
#define MAX_MULTIPLIER 1000
#define MAX_BALLS 99
#define MAX_GRAVITY 1000

/* How long the tilt meter takes to forget one nudge. */
#define NUDGE_TICKS (2 * GB_TICKS_PER_SECOND)

typedef struct {
  GbGizmo gizmo;
  GbBallRules ball_rules;
  double nudge_speed;
  int free_nudges;
} Game;

typedef struct {
  GbState base;
  GbBallSupply supply;
  gboolean has_begun;
  int tilt_ticks;

  /* Kept apart, so that the direction outlasts a spell of weightlessness. */
  double gravity;
  GbVec down;
} GameState;

typedef enum {
  ACTION_SCORE,
  ACTION_SET_MULTIPLIER,
  ACTION_RAISE_MULTIPLIER,
  ACTION_DRAIN,
  ACTION_EXTRA_BALL,
  ACTION_SAVE_BALL,
  ACTION_LOCK,
  ACTION_MULTIBALL,
  ACTION_NUDGE_LEFT,
  ACTION_NUDGE_RIGHT,
  ACTION_NUDGE_UP,
  ACTION_SET_GRAVITY,
  ACTION_SET_GRAVITY_ANGLE,
  ACTION_NEXT_LEVEL,
  ACTION_WIN,
  ACTION_LOSE,
} Action;

static const GbTerm events[] = {
  [GB_GAME_EVENT_SERVE] = { "serve", N_ ("serves a ball") },
  [GB_GAME_EVENT_RELEASE] = { "release", N_ ("releases a locked ball") },
  [GB_GAME_EVENT_STARTED] = { "started", N_ ("starts") },
  [GB_GAME_EVENT_BALL_LOST] = { "ballLost", N_ ("loses a ball") },
  [GB_GAME_EVENT_SAVE_STARTED] = { "saveStarted", N_ ("starts ball save") },
  [GB_GAME_EVENT_SAVED] = { "saved", N_ ("saves a ball") },
  [GB_GAME_EVENT_SAVE_ENDED] = { "saveEnded", N_ ("ends ball save") },
  [GB_GAME_EVENT_LOCKED] = { "locked", N_ ("locks a ball") },
  [GB_GAME_EVENT_MULTIBALL_STARTED] = { "multiballStarted", N_ ("starts multiball") },
  [GB_GAME_EVENT_MULTIBALL_ENDED] = { "multiballEnded", N_ ("ends multiball") },
  [GB_GAME_EVENT_WARNED] = { "warned", N_ ("is about to tilt") },
  [GB_GAME_EVENT_TILTED] = { "tilted", N_ ("tilts") },
  [GB_GAME_EVENT_LEVEL_STARTED] = { "levelStarted", N_ ("starts a level") },
  [GB_GAME_EVENT_WON] = { "won", N_ ("is won") },
  [GB_GAME_EVENT_LOST] = { "lost", N_ ("is lost") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_SCORE] = { "score", N_ ("score the value"), .takes_value = TRUE },
  [ACTION_SET_MULTIPLIER] = { "setMultiplier", N_ ("set the multiplier"), .takes_value = TRUE },
  [ACTION_RAISE_MULTIPLIER] = { "raiseMultiplier", N_ ("raise the multiplier"),
                                .takes_value = TRUE },
  [ACTION_DRAIN] = { "drain", N_ ("count a ball as drained") },
  [ACTION_EXTRA_BALL] = { "extraBall", N_ ("award an extra ball"), .takes_value = TRUE },
  [ACTION_SAVE_BALL] = { "saveBall", N_ ("save balls for so many seconds"), .takes_value = TRUE },
  [ACTION_LOCK] = { "lock", N_ ("count a ball as locked") },
  [ACTION_MULTIBALL] = { "multiball", N_ ("start multiball with so many balls"),
                         .takes_value = TRUE },
  [ACTION_NUDGE_LEFT] = { "nudgeLeft", N_ ("nudge left") },
  [ACTION_NUDGE_RIGHT] = { "nudgeRight", N_ ("nudge right") },
  [ACTION_NUDGE_UP] = { "nudgeUp", N_ ("nudge up") },
  [ACTION_SET_GRAVITY] = { "setGravity", N_ ("set gravity"), .takes_value = TRUE },
  [ACTION_SET_GRAVITY_ANGLE] = { "setGravityAngle", N_ ("set the gravity angle"),
                                 .takes_value = TRUE },
  [ACTION_NEXT_LEVEL] = { "nextLevel", N_ ("go to the next level") },
  [ACTION_WIN] = { "win", N_ ("win") },
  [ACTION_LOSE] = { "lose", N_ ("lose") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  { "balls", N_ ("Balls"), N_ ("The game is lost when so many have drained"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Game, ball_rules.balls), .min = 1,
    .max = MAX_BALLS, .initial = 3 },
  /* Translators: “Pause” is a noun: a length of time. */
  { "pause", N_ ("Pause"), N_ ("The wait before each serve or release but the first"), N_ ("s"),
    GB_VALUE_NUMBER, GB_SECTION_RULES, offsetof (Game, ball_rules.pause_seconds),
    .max = GB_MAX_SECONDS, .initial = 1 },
  { "ballSave", N_ ("Ball save"), N_ ("A new ball that drains within this time is served again"),
    N_ ("s"), GB_VALUE_NUMBER, GB_SECTION_RULES, offsetof (Game, ball_rules.save_seconds),
    .max = GB_MAX_SECONDS },
  /* Translators: “Locks” is how many balls must be held for multiball. */
  { "locks", N_ ("Locks"), N_ ("So many locked balls start multiball; with 0, only a wire does"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Game, ball_rules.locks), .max = MAX_BALLS,
    .initial = 2 },
  { "nudge", N_ ("Nudge"), N_ ("The speed that a nudge adds to every ball"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_RULES, offsetof (Game, nudge_speed), .max = GB_MAX_SPEED,
    .initial = 2 },
  /* Translators: a pinball game tilts, and goes dead, when it is shaken too much. */
  { "tilt", N_ ("Tilt"), N_ ("More quick nudges than this tilt the game; with 0 it never tilts"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Game, free_nudges), .max = 100,
    .initial = 3 },
  { 0 },
};

/* A cup. */
static void
game_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbShape bowl = gb_shape_box ((GbBox){ { 0.3, 0.24 }, { 0.7, 0.38 } }, 0);

  bowl.few[2].bend_degrees = 180;
  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_BODY,
               gb_shape_arc (gb_vec (0.25, 0.31), gb_vec (0.75, 0.31), -170, 0.03));
  gb_look_add (look, GB_ROLE_LIGHT, bowl);
  gb_look_add (look, GB_ROLE_LIGHT,
               gb_shape_capsule (gb_vec (0.5, 0.55), gb_vec (0.5, 0.72), 0.04));
  gb_look_add (look, GB_ROLE_LIGHT,
               gb_shape_capsule (gb_vec (0.38, 0.75), gb_vec (0.62, 0.75), 0.04));
}

static void
game_open (const GbGizmo *gizmo, GbScoreboard *scoreboard)
{
  *scoreboard = (GbScoreboard){ .multiplier = 1,
                                .balls_left = ((const Game *) gizmo)->ball_rules.balls,
                                .level = scoreboard->level,
                                .is_kept = TRUE };
}

/* A game that is added in mid-run opens then, and after one that has ended, from the first level.
 */
static void
begin_once (const Game *game, GameState *self, GbEffects *effects)
{
  GbVec gravity = GB_EFFECT (effects, get_gravity);

  if (self->has_begun)
    return;
  if (effects->scoreboard->outcome != GB_OUTCOME_PLAYING && effects->scoreboard->level > 1)
    GB_EFFECT (effects, set_level, 1);
  self->has_begun = TRUE;
  game_open (&game->gizmo, effects->scoreboard);
  self->gravity = gb_vec_length (gravity);
  self->down = self->gravity > 0 ? gb_vec_unit (gravity) : gb_vec (0, 1);
  gb_ball_supply_begin (&self->supply);
  GB_EFFECT (effects, emit, GB_GAME_EVENT_STARTED);
  GB_EFFECT (effects, emit, GB_GAME_EVENT_LEVEL_STARTED);
}

static gboolean
game_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  const Game *game = (const Game *) gizmo;
  GameState *self = (GameState *) state;

  begin_once (game, self, effects);
  if (effects->scoreboard->outcome != GB_OUTCOME_PLAYING)
    return FALSE;
  self->tilt_ticks = MAX (self->tilt_ticks - 1, 0);
  return gb_ball_supply_tick (&self->supply, &game->ball_rules, effects) || self->tilt_ticks > 0;
}

static void
nudge (const Game *game, GameState *self, GbVec direction, GbEffects *effects)
{
  int limit_ticks = game->free_nudges * NUDGE_TICKS;

  if (effects->scoreboard->tilted)
    return;
  GB_EFFECT (effects, nudge, gb_vec_scale (direction, game->nudge_speed));
  if (limit_ticks == 0)
    return;

  self->tilt_ticks += NUDGE_TICKS;
  if (self->tilt_ticks > limit_ticks) {
    self->tilt_ticks = 0;
    effects->scoreboard->tilted = TRUE;
    gb_ball_supply_save_for (&self->supply, 0, effects);
    GB_EFFECT (effects, emit, GB_GAME_EVENT_TILTED);
  } else if (self->tilt_ticks > limit_ticks - NUDGE_TICKS) {
    GB_EFFECT (effects, emit, GB_GAME_EVENT_WARNED);
  }
}

static void
change_gravity (GameState *self, double gravity, GbVec down, GbEffects *effects)
{
  self->gravity = CLAMP (gravity, -MAX_GRAVITY, MAX_GRAVITY);
  self->down = down;
  GB_EFFECT (effects, set_gravity, gb_vec_scale (down, self->gravity));
}

static void
add_score (GbScoreboard *scoreboard, double points)
{
  double score = (double) scoreboard->score + points * scoreboard->multiplier;

  if (!scoreboard->tilted)
    scoreboard->score = (gint64) CLAMP (score, -MAX_SCORE, MAX_SCORE);
}

static void
finish (GbOutcome outcome, GbEffects *effects)
{
  effects->scoreboard->outcome = outcome;
  GB_EFFECT (effects, emit, outcome == GB_OUTCOME_WON ? GB_GAME_EVENT_WON : GB_GAME_EVENT_LOST);
}

static void
game_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  const Game *game = (const Game *) gizmo;
  GameState *self = (GameState *) state;
  GbScoreboard *scoreboard = effects->scoreboard;

  begin_once (game, self, effects);
  if (scoreboard->outcome != GB_OUTCOME_PLAYING)
    return;

  switch ((Action) action) {
  case ACTION_SCORE:
    add_score (scoreboard, value);
    break;
  case ACTION_SET_MULTIPLIER:
    scoreboard->multiplier = (int) CLAMP (value, 1, MAX_MULTIPLIER);
    break;
  case ACTION_RAISE_MULTIPLIER:
    scoreboard->multiplier = (int) CLAMP (scoreboard->multiplier + value, 1, MAX_MULTIPLIER);
    break;
  case ACTION_DRAIN:
    gb_ball_supply_drain (&self->supply, effects);
    break;
  case ACTION_EXTRA_BALL:
    scoreboard->balls_left = (int) CLAMP (scoreboard->balls_left + value, 1, MAX_BALLS);
    break;
  case ACTION_SAVE_BALL:
    gb_ball_supply_save_for (&self->supply, value, effects);
    break;
  case ACTION_LOCK:
    gb_ball_supply_lock (&self->supply, &game->ball_rules, effects);
    break;
  case ACTION_MULTIBALL:
    gb_ball_supply_start_multiball (&self->supply, (int) CLAMP (value, 2, MAX_BALLS), effects);
    break;
  case ACTION_NUDGE_LEFT:
    nudge (game, self, gb_vec (-1, 0), effects);
    break;
  case ACTION_NUDGE_RIGHT:
    nudge (game, self, gb_vec (1, 0), effects);
    break;
  case ACTION_NUDGE_UP:
    nudge (game, self, gb_vec (0, -1), effects);
    break;
  case ACTION_SET_GRAVITY:
    change_gravity (self, value, self->down, effects);
    break;
  case ACTION_SET_GRAVITY_ANGLE:
    change_gravity (self, self->gravity, gb_direction (90 + value), effects);
    break;
  case ACTION_NEXT_LEVEL:
    if (GB_EFFECT (effects, set_level, scoreboard->level + 1))
      GB_EFFECT (effects, emit, GB_GAME_EVENT_LEVEL_STARTED);
    else
      finish (GB_OUTCOME_WON, effects);
    break;
  case ACTION_WIN:
    finish (GB_OUTCOME_WON, effects);
    break;
  case ACTION_LOSE:
    finish (GB_OUTCOME_LOST, effects);
    break;
  }
}

const GbKind gb_kind_game = {
  .schema = { GB_RECORD_GIZMO, "game", N_ ("Game"),
              N_ ("Keeps the score, the balls and the level. Wire it to a spawner, and a drain to "
                  "it"),
              sizeof (Game), properties },
  GB_KIND_BADGE (GB_TRAIT_ONE_PER_BOARD),
  .hue = GB_HUE_YELLOW,
  .noises = { .events[GB_GAME_EVENT_STARTED] = GB_NOISE_START,
              .events[GB_GAME_EVENT_BALL_LOST] = GB_NOISE_BALL_LOST,
              .events[GB_GAME_EVENT_SAVED] = GB_NOISE_AWARD,
              .events[GB_GAME_EVENT_LOCKED] = GB_NOISE_AWARD,
              .events[GB_GAME_EVENT_MULTIBALL_STARTED] = GB_NOISE_FANFARE,
              .events[GB_GAME_EVENT_WARNED] = GB_NOISE_WARNING,
              .events[GB_GAME_EVENT_TILTED] = GB_NOISE_TILT,
              .events[GB_GAME_EVENT_WON] = GB_NOISE_WIN,
              .events[GB_GAME_EVENT_LOST] = GB_NOISE_GAME_OVER,
              .actions[ACTION_EXTRA_BALL] = GB_NOISE_FANFARE,
              .actions[ACTION_NUDGE_LEFT] = GB_NOISE_NUDGE,
              .actions[ACTION_NUDGE_RIGHT] = GB_NOISE_NUDGE,
              .actions[ACTION_NUDGE_UP] = GB_NOISE_NUDGE,
              .actions[ACTION_NEXT_LEVEL] = GB_NOISE_AWARD },
  .events = events,
  .actions = actions,
  .look = game_look,
  .state_size = sizeof (GameState),
  .open = game_open,
  .tick = game_tick,
  .act = game_act,
};
