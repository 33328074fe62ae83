/* Turns the counts of all runs into findings. */
#include "analysis/survey-private.h"

#include "model/limits.h"
#include "model/names.h"

/* Balls that rest this close together are in the same trap, in L. */
#define TRAP_RADIUS 1.5

typedef struct {
  double value;
  guint64 count;
} Sample;

typedef struct {
  GArray *traps;
  GArray *last_runs; /* by trap: 1 more than the last run that was counted for it */
  const GbTiling *tiling;
  guint *owners; /* by tile: 1 more than the index of the trap that it belongs to */
} TrapFinder;

static void
clear_trap (GbTrap *trap)
{
  g_array_unref (trap->inputs);
}

/* Returns its index. */
static guint
open_trap (TrapFinder *finder, const GbRest *rest, GbInputs *inputs)
{
  GbTrap trap = { rest->position, 0, g_array_ref (inputs), rest->ticks };
  GbBox reach = gb_box_around (rest->position, TRAP_RADIUS);

  g_array_append_val (finder->traps, trap);
  g_array_set_size (finder->last_runs, finder->traps->len);
  GB_TILING_FOR_EACH (tile, finder->tiling, reach)
    if (finder->owners[tile] == 0
        && gb_vec_distance (gb_tiling_get_centre (finder->tiling, tile), rest->position)
             < TRAP_RADIUS)
      finder->owners[tile] = finder->traps->len;
  return finder->traps->len - 1;
}

static int
compare_traps (const GbTrap *a, const GbTrap *b)
{
  return (a->share < b->share) - (a->share > b->share);
}

static GArray *
find_traps (const GbTally *tally)
{
  g_autofree guint *owners = g_new0 (guint, gb_tiling_count (&tally->heat_tiling));
  g_autoptr (GArray) last_runs = g_array_new (FALSE, TRUE, sizeof (guint));
  GArray *traps = g_array_new (FALSE, FALSE, sizeof (GbTrap));
  TrapFinder finder = { traps, last_runs, &tally->heat_tiling, owners };

  g_array_set_clear_func (traps, (GDestroyNotify) clear_trap);
  for (guint run = 0; run < tally->plan.n_runs; run++) {
    const GbRunResult *result = &tally->results[run];

    for (guint i = 0; result->rests != NULL && i < result->rests->len; i++) {
      const GbRest *rest = &g_array_index (result->rests, GbRest, i);
      guint owner = owners[gb_tiling_find (finder.tiling, rest->position)];
      guint index = owner > 0 ? owner - 1 : open_trap (&finder, rest, result->inputs);

      g_array_index (traps, GbTrap, index).share += g_array_index (last_runs, guint, index) <= run;
      g_array_index (last_runs, guint, index) = run + 1;
    }
  }
  for (guint i = 0; i < traps->len; i++)
    g_array_index (traps, GbTrap, i).share /= tally->plan.n_runs;
  g_array_sort (traps, (GCompareFunc) compare_traps);
  return traps;
}

static int
compare_drains (const GbDrain *a, const GbDrain *b)
{
  return (a->share < b->share) - (a->share > b->share);
}

static GArray *
find_drains (const GbTally *tally, guint64 n_drained)
{
  GArray *drains = g_array_new (FALSE, FALSE, sizeof (GbDrain));

  for (guint tile = 0; tile < gb_tiling_count (&tally->cell_tiling); tile++) {
    if (tally->drains[tile] > 0) {
      GbDrain drain = { gb_tiling_get_centre (&tally->cell_tiling, tile),
                        tally->drains[tile] / (double) n_drained };

      g_array_append_val (drains, drain);
    }
  }
  g_array_sort (drains, (GCompareFunc) compare_drains);
  return drains;
}

/* A ball that comes out of a portal has reached it, though it raises no hit there. */
static GHashTable *
name_exits (const GbTally *tally, const GbBoard *board)
{
  GHashTable *exits = g_hash_table_new (gb_name_hash, g_str_equal);

  GB_BOARD_FOR_EACH (record, board) {
    if (!tally->reached[record->id])
      continue;
    GB_SCHEMA_FOR_EACH (property, record->schema)
      if (property->type == GB_VALUE_REFERENCE && property->referent == GB_REFERENT_GIZMO)
        g_hash_table_add (exits, (gpointer) gb_record_get_owned (record, property));
  }
  return exits;
}

static GPtrArray *
find_unreached (const GbTally *tally)
{
  const GbBoard *board = gb_world_get_board (tally->start);
  g_autoptr (GHashTable) exits = name_exits (tally, board);
  GPtrArray *unreached = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);

  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);
    GbPart parts[GB_MAX_PARTS];

    if (gizmo != NULL && !tally->reached[record->id] && gb_gizmo_get_parts (gizmo, parts) > 0
        && !g_hash_table_contains (exits, gizmo->name))
      g_ptr_array_add (unreached, (gpointer) gb_record_ref (record));
  }
  return unreached;
}

static int
compare_samples (const Sample *a, const Sample *b)
{
  return (a->value > b->value) - (a->value < b->value);
}

/* The samples are sorted, and there is at least one. */
static double
find_quantile (const GArray *samples, guint64 count, double share)
{
  const Sample *sample = &g_array_index (samples, Sample, 0);

  for (guint64 rank = (guint64) round (share * (double) (count - 1)); rank >= sample->count;
       sample++)
    rank -= sample->count;
  return sample->value;
}

static GbSpread
find_spread (GArray *samples)
{
  GbSpread spread = { 0 };

  g_array_sort (samples, (GCompareFunc) compare_samples);
  for (guint i = 0; i < samples->len; i++)
    spread.count += g_array_index (samples, Sample, i).count;
  if (spread.count == 0)
    return spread;
  spread.least = find_quantile (samples, spread.count, 0);
  spread.lower_quartile = find_quantile (samples, spread.count, 0.25);
  spread.median = find_quantile (samples, spread.count, 0.5);
  spread.upper_quartile = find_quantile (samples, spread.count, 0.75);
  spread.most = find_quantile (samples, spread.count, 1);
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index (samples, Sample, i);
    double share = spread.most > spread.least
                     ? (sample->value - spread.least) / (spread.most - spread.least)
                     : 0;

    spread.bars[MIN ((int) (share * GB_SPREAD_BARS), GB_SPREAD_BARS - 1)] += sample->count;
  }
  return spread;
}

static GbSpread
spread_ball_seconds (const GbTally *tally)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint looks = 0; looks < tally->n_lifetimes; looks++) {
    Sample sample = { looks * GB_TICK_SECONDS * GB_LOOK_TICKS, tally->lifetimes[looks] };

    if (sample.count > 0)
      g_array_append_val (samples, sample);
  }
  return find_spread (samples);
}

static GbSpread
spread_score (const GbTally *tally)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint run = 0; run < tally->plan.n_runs; run++) {
    Sample sample = { tally->results[run].score, 1 };

    g_array_append_val (samples, sample);
  }
  return find_spread (samples);
}

GbSurvey *
gb_tally_summarize (GbTally *tally)
{
  GbSurvey *survey = g_new (GbSurvey, 1);
  GbSpread ball_seconds = spread_ball_seconds (tally);

  *survey = (GbSurvey){
    .plan = tally->plan,
    .heat_tiling = tally->heat_tiling,
    .heat = g_steal_pointer (&tally->heat),
    .traps = find_traps (tally),
    .drains = find_drains (tally, ball_seconds.count),
    .unreached = find_unreached (tally),
    .ball_seconds = ball_seconds,
    .score = spread_score (tally),
  };
  return survey;
}
