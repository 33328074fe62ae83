/* One run of a survey.
 *
 * Lively balls take minutes to settle, so a run goes into overtime for as long as any ball is dying
 * down, one spell at a time. Only a ball that then lies still for several spells, whatever the
 * player tries, is trapped. */
#include "analysis/survey-private.h"

#include "geometry/random.h"
#include "model/limits.h"

#define SPELL_SECONDS 10
#define SPELL_TICKS ((guint64) SPELL_SECONDS * GB_TICKS_PER_SECOND)
#define STILL_SPELLS_TO_TRAP 3
#define MOST_OVERTIME_SPELLS 30

/* In L: a ball is still while it stays within the first, and has arrived once within the second. */
#define STILL_DISTANCE 0.3
#define ARRIVED_DISTANCE 2.0

/* A ball is dying down if its mean speed, in L/s, is below this and falling. */
#define DYING_SPEED 10.0

typedef struct {
  gboolean is_alive;
  guint64 birth_ticks;
  GbVec position;
  GbRest haunt;
  GbBox spell_box;
  double spell_length, last_spell_length;
  guint n_still_spells;
  gboolean is_dying;
} Watch;

typedef struct {
  GbTally *tally;
  GbWorld *world;
  GbAutoplayer *player;
  GbInputs *inputs;
  GArray *watches; /* by ball */
  gboolean is_overtime;
} Run;

static gboolean
is_in_play (GbBallStatus status)
{
  return status == GB_BALL_AWAKE || status == GB_BALL_ASLEEP;
}

static void
watch_ball (Run *run, Watch *watch, const GbBallReport *ball, guint64 ticks)
{
  GbTally *tally = run->tally;

  if (!is_in_play (ball->status)) {
    watch->spell_box = gb_box_around (ball->position, STILL_DISTANCE);
    watch->is_alive &= ball->status != GB_BALL_GONE;
    return;
  }
  if (!watch->is_alive)
    *watch = (Watch){ TRUE,
                      ticks,
                      ball->position,
                      { ball->position, ticks },
                      gb_box_around (ball->position, STILL_DISTANCE),
                      0,
                      INFINITY };
  if (gb_vec_distance (ball->position, watch->haunt.position) > ARRIVED_DISTANCE)
    watch->haunt = (GbRest){ ball->position, ticks };
  watch->spell_length += gb_vec_distance (ball->position, watch->position);
  watch->spell_box = gb_box_include (watch->spell_box, ball->position);
  watch->position = ball->position;
  if (!run->is_overtime)
    g_atomic_int_inc (&tally->heat[gb_tiling_find (&tally->heat_tiling, ball->position)]);
}

static void
look (Run *run, guint64 ticks)
{
  guint n_balls = gb_world_count_balls (run->world), n_inputs = run->inputs->len;

  if (run->watches->len < n_balls)
    g_array_set_size (run->watches, n_balls);
  for (GbBallId ball = 0; ball < n_balls; ball++) {
    GbBallReport report = gb_world_get_ball (run->world, ball);

    gb_autoplayer_see (run->player, &report);
    watch_ball (run, &g_array_index (run->watches, Watch, ball), &report, ticks);
  }
  gb_autoplayer_act (run->player, run->world, run->inputs);
  if (run->inputs->len > n_inputs || ticks == 0)
    gb_world_send_inputs (run->world, run->inputs);
}

static void
note_drain (Run *run, const GbHitReport *hit, guint64 ticks)
{
  GbTally *tally = run->tally;
  Watch *watch =
    hit->ball < run->watches->len ? &g_array_index (run->watches, Watch, hit->ball) : NULL;

  /* A ball that starts in an absorber has had no turn. */
  if (watch == NULL || !watch->is_alive || ticks == 0)
    return;
  watch->is_alive = FALSE;
  if (run->is_overtime)
    return;
  g_atomic_int_inc (&tally->drains[gb_tiling_find (&tally->cell_tiling, hit->position)]);
  g_atomic_int_inc (&tally->lifetimes[(ticks - watch->birth_ticks) / GB_LOOK_TICKS]);
}

static void
note_hits (Run *run, guint64 ticks)
{
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (run->world, &n_hits);

  for (guint i = 0; i < n_hits; i++) {
    const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (run->world), hits[i].gizmo);

    if (gizmo == NULL)
      continue;
    if (!g_atomic_int_get (&run->tally->reached[hits[i].gizmo]))
      g_atomic_int_set (&run->tally->reached[hits[i].gizmo], TRUE);
    if (gb_gizmo_is (gizmo, GB_TRAIT_DRAINS))
      note_drain (run, &hits[i], ticks);
  }
}

static void
end_spell (Run *run)
{
  for (guint i = 0; i < run->watches->len; i++) {
    Watch *watch = &g_array_index (run->watches, Watch, i);
    gboolean is_still =
      gb_vec_distance (watch->spell_box.min, watch->spell_box.max) < STILL_DISTANCE;

    watch->n_still_spells = is_still ? watch->n_still_spells + 1 : 0;
    watch->is_dying =
      watch->spell_length < MIN (watch->last_spell_length * 0.99, DYING_SPEED * SPELL_SECONDS);
    watch->last_spell_length = watch->spell_length;
    watch->spell_length = 0;
    watch->spell_box = gb_box_around (watch->position, 0);
  }
}

/* Returns whether the game goes on. */
static gboolean
play_until (Run *run, guint64 end_ticks)
{
  const GbScoreboard *scoreboard = gb_world_get_scoreboard (run->world);

  for (guint64 ticks = gb_world_get_ticks (run->world); ticks < end_ticks; ticks++) {
    if (ticks % GB_LOOK_TICKS == 0) {
      if (scoreboard->outcome != GB_OUTCOME_PLAYING
          || g_cancellable_is_cancelled (run->tally->cancellable))
        return FALSE;
      look (run, ticks);
    }
    gb_world_tick (run->world);
    note_hits (run, ticks);
    if ((end_ticks - ticks - 1) % SPELL_TICKS == 0)
      end_spell (run);
  }
  return TRUE;
}

static gboolean
is_at_large (const Run *run, GbBallId ball)
{
  return is_in_play (gb_world_get_ball (run->world, ball).status)
         && !gb_world_is_ball_waiting (run->world, ball);
}

static gboolean
is_undecided (const Run *run)
{
  for (GbBallId ball = 0; ball < run->watches->len; ball++) {
    const Watch *watch = &g_array_index (run->watches, Watch, ball);

    if ((watch->is_dying || watch->n_still_spells > 0)
        && watch->n_still_spells < STILL_SPELLS_TO_TRAP && is_at_large (run, ball))
      return TRUE;
  }
  return FALSE;
}

/* One ball stands for all in its cell. */
static void
note_rests (const Run *run, GbRunResult *result)
{
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

  for (GbBallId ball = 0; ball < run->watches->len; ball++) {
    const Watch *watch = &g_array_index (run->watches, Watch, ball);
    GbRest rest = { watch->position, watch->haunt.ticks };
    guint cell = gb_tiling_find (&run->tally->cell_tiling, watch->position);

    if (watch->n_still_spells < STILL_SPELLS_TO_TRAP || !is_at_large (run, ball)
        || !g_hash_table_add (cells, GUINT_TO_POINTER (cell)))
      continue;
    if (result->rests == NULL) {
      result->rests = g_array_new (FALSE, FALSE, sizeof (GbRest));
      result->inputs = g_array_ref (run->inputs);
    }
    g_array_append_val (result->rests, rest);
  }
}

/* The grades take turns, so the first run and every eighth has the board's own launches. */
static guint64
choose_variation (guint64 seed, guint number)
{
  guint64 state = seed;

  state = (guint64) (gb_random_next (&state) * 0x1p53) + number;
  return (1 + (guint64) (gb_random_next (&state) * 0x1p40)) * GB_VARIATION_GRADES
         + number % GB_VARIATION_GRADES;
}

void
gb_tally_add_run (GbTally *tally, guint number)
{
  guint64 variation = choose_variation (tally->plan.seed, number);
  g_autoptr (GbWorld) world = gb_world_copy (tally->start);
  g_autoptr (GbAutoplayer) player = gb_autoplayer_new (tally->playbook, ~variation);
  g_autoptr (GbInputs) inputs = gb_inputs_new ();
  g_autoptr (GArray) watches = g_array_new (FALSE, TRUE, sizeof (Watch));
  Run run = { tally, world, player, inputs, watches };
  gboolean goes_on;

  gb_inputs_add (inputs, (GbInput){ .variation = variation });
  goes_on = play_until (&run, gb_seconds_to_ticks (tally->plan.seconds));
  tally->results[number].score = (double) gb_world_get_score (world);

  run.is_overtime = TRUE;
  for (int spell = 0; goes_on && spell < MOST_OVERTIME_SPELLS && is_undecided (&run); spell++)
    goes_on = play_until (&run, gb_world_get_ticks (world) + SPELL_TICKS);
  if (goes_on)
    note_rests (&run, &tally->results[number]);
}
