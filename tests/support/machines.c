#include "support/machines.h"

#include "model/step.h"
#include "model/value.h"

#define N_WIRES 160
#define N_STEPS 8
#define N_KEYS 6
#define SIDE 20

typedef struct {
  GRand *random;
  GbBoard *board;
  GbId end_of_gizmos;
} Builder;

static int
pick (Builder *self, int n_choices)
{
  return g_rand_int_range (self->random, 0, n_choices);
}

/* The tag may be NULL. */
static const GbGizmo *
pick_gizmo (Builder *self, const char *tag)
{
  for (;;) {
    const GbGizmo *gizmo =
      gb_board_get_gizmo (self->board, (GbId) pick (self, (int) self->end_of_gizmos));

    if (gizmo != NULL && (tag == NULL || g_str_equal (gizmo->record.schema->tag, tag)))
      return gizmo;
  }
}

static const char *
pick_name (Builder *self, const GbProperty *property)
{
  static const char *const members[] = {
    "", "x", "y", "orientation", "opacity", "enabled", "speed"
  };

  if (property->referent == GB_REFERENT_GIZMO)
    return pick_gizmo (self, property->referent_tag)->name;
  return members[pick (self, G_N_ELEMENTS (members))];
}

/* Numbers stay near their defaults, so that the gizmos fit the board and act within the run. */
static void
vary (Builder *self, GbRecord *record, const GbProperty *property)
{
  if (property->type == GB_VALUE_NUMBER || property->type == GB_VALUE_WHOLE)
    gb_value_set (record, property, g_rand_double (self->random) * (property->initial + 1.5), NULL);
  else if (property->type == GB_VALUE_SWITCH)
    gb_record_set_number (record, property, pick (self, 2));
  else if (property->type == GB_VALUE_CHOICE)
    gb_record_set_number (record, property, test_random_term (self->random, property->choices));
  else if (property->type == GB_VALUE_REFERENCE)
    gb_record_take_owned (record, property, g_strdup (pick_name (self, property)));
  else if (property->type == GB_VALUE_TEXT)
    gb_record_take_owned (record, property, g_strdup_printf ("%d", pick (self, SIDE)));
}

static GbSteps *
make_steps (Builder *self)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);
  int deepest = 0;

  while (steps->len < N_STEPS) {
    int depth = MAX (deepest - pick (self, 3) / 2, 0);
    GbStep *step = gb_step_new ((GbStepType) pick (self, GB_N_STEP_TYPES), depth);

    GB_SCHEMA_FOR_EACH (property, step->record.schema)
      vary (self, &step->record, property);
    step->seconds /= 10;
    deepest = depth + gb_step_holds_steps (step);
    g_ptr_array_add (steps, step);
  }
  return gb_steps_new ((const GbStep *const *) steps->pdata, steps->len);
}

static void
vary_gizmo (Builder *self, GbId id)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_copy (gb_board_get_gizmo (self->board, id));

  GB_SCHEMA_FOR_EACH (property, gizmo->record.schema) {
    if (property->type == GB_VALUE_STEPS)
      gb_record_take_owned (&gizmo->record, property, make_steps (self));
    else if (!property->required && pick (self, 3) == 0)
      vary (self, &gizmo->record, property);
  }
  gizmo->position = test_random_point (self->random, SIDE - 2);
  gb_board_put (self->board, id, &gizmo->record);
}

static void
add_wire (Builder *self)
{
  const GbGizmo *from = pick_gizmo (self, NULL);
  const GbGizmo *to = pick_gizmo (self, NULL);
  GbSource source = { from->record.id,
                      .event = test_random_term (self->random, gb_gizmo_get_kind (from)->events) };
  g_autoptr (GbWire) wire = NULL;

  if (pick (self, 4) == 0)
    source = (GbSource){ .key = (GbKey) ('A' + pick (self, N_KEYS)), .event = GB_KEY_DOWN };
  wire = gb_wire_new (source, to->record.id,
                      test_random_term (self->random, gb_gizmo_get_kind (to)->actions));
  wire->value = pick (self, 5) - 1;
  wire->delay_seconds = MAX (pick (self, 12) - 8, 0) / 10.0;
  gb_board_add (self->board, &wire->record);
}

GbBoard *
test_board_new_machine (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Builder self = { random, test_board_new (""), GB_ID_NONE };

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (int copy = 0; (*kind)->category != GB_CATEGORY_NONE && copy < 2; copy++)
      test_board_add (self.board, *kind, "x=0");
  for (int i = 0; i < 16; i++)
    test_board_add (self.board, &gb_kind_ball, "xVelocity=%d", pick (&self, 80) - 40);
  self.end_of_gizmos = gb_board_get_free_id (self.board);
  for (GbId id = GB_ID_FIRST_FREE; id < self.end_of_gizmos; id++)
    vary_gizmo (&self, id);
  for (int i = 0; i < N_WIRES; i++)
    add_wire (&self);
  return self.board;
}

void
test_send_machine_input (GbWorld *world)
{
  guint tick = (guint) gb_world_get_ticks (world);

  gb_world_set_pointer (world, gb_vec (tick * 7 % 200 / 10.0, tick * 3 % 200 / 10.0));
  if (tick % 17 == 0)
    gb_world_send_key (world, 'A' + tick % N_KEYS, GB_KEY_DOWN);
  if (tick % 5 == 0)
    gb_world_send_key (world, tick % 3 ? GB_KEY_MOUSE_LEFT : GB_KEY_ARROW_LEFT,
                       tick % 2 ? GB_KEY_UP : GB_KEY_DOWN);
}
