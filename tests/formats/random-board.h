/* Random boards that use every kind, step, resource, property, event and action. */
#pragma once

#include "formats/wiring.h"
#include "model/check.h"
#include "model/limits.h"
#include "model/path.h"
#include "model/resource.h"
#include "model/step.h"
#include "model/value.h"
#include "support/runs.h"

#define N_CHECKS 3
#define N_WIRES 30

/* It starts with the id, so that names differ. */
static inline char *
make_text (GRand *random, GbId id)
{
  static const char *const pieces[] = { "a",  " ", "\t", "\n", "<", ">",    "&",
                                        "\"", "'", "é",  "球", "🎱", "&#38;" };
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u_", id);
  for (int n = g_rand_int_range (random, 0, 6); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static inline GbPath *
make_path (GRand *random)
{
  g_autofree char *text = g_strdup_printf ("0 0, %.17g 1 %d, 2 -3", g_rand_double (random),
                                           g_rand_int_range (random, -90, 90));

  return gb_path_parse (text, NULL);
}

static inline GBytes *
make_data (GRand *random)
{
  GByteArray *data = g_byte_array_new ();

  for (int n = g_rand_int_range (random, 1, 20); n > 0; n--)
    g_byte_array_append (data, &(guint8){ (guint8) g_rand_int (random) }, 1);
  return g_byte_array_free_to_bytes (data);
}

static inline GbInputs *
make_inputs (GRand *random)
{
  GbInputs *inputs = gb_inputs_new ();

  for (int n = g_rand_int_range (random, 0, 5); n > 0; n--) {
    GbInput input = { .ticks = (guint64) g_rand_int_range (random, 0, 100000) };

    if (g_rand_boolean (random))
      input.pointer = gb_vec (g_rand_double (random), g_rand_double (random));
    else
      input.key = (GbKey) g_rand_int_range (random, 1, 250);
    gb_inputs_add (inputs, input);
  }
  return inputs;
}

static inline void scramble (GRand *random, GbRecord *record);

static inline GbSteps *
make_steps (GRand *random)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);
  int depth = 0;

  for (int n = g_rand_int_range (random, 0, GB_MAX_NESTING); n > 0; n--) {
    GbStep *step = gb_step_new ((GbStepType) g_rand_int_range (random, 0, GB_N_STEP_TYPES), depth);

    scramble (random, &step->record);
    g_ptr_array_add (steps, step);
    depth += gb_step_holds_steps (step);
    if (g_rand_int_range (random, 0, 5) == 0)
      depth = g_rand_int_range (random, 0, depth + 1);
  }
  return gb_steps_new ((const GbStep **) steps->pdata, steps->len);
}

static inline void
scramble_value (GRand *random, GbRecord *record, const GbProperty *property)
{
  switch (property->type) {
  case GB_VALUE_NUMBER:
  case GB_VALUE_WHOLE:
    gb_value_set (record, property, g_rand_double_range (random, property->min, property->max),
                  NULL);
    break;
  case GB_VALUE_CHOICE:
    gb_record_set_number (record, property, test_random_term (random, property->choices));
    break;
  case GB_VALUE_SWITCH:
    gb_record_set_number (record, property, g_rand_boolean (random));
    break;
  case GB_VALUE_COLOUR:
    gb_record_set_number (record, property, g_rand_int (random) | GB_COLOUR_OPAQUE);
    break;
  case GB_VALUE_TEXT:
    gb_record_take_owned (record, property, make_text (random, record->id));
    break;
  case GB_VALUE_REFERENCE:
    gb_record_take_owned (record, property, make_text (random, GB_ID_NONE));
    break;
  case GB_VALUE_KEY:
    gb_record_set_number (record, property, g_rand_int_range (random, 1, 250));
    break;
  case GB_VALUE_STEPS:
    gb_record_take_owned (record, property, make_steps (random));
    break;
  case GB_VALUE_INPUTS:
    gb_record_take_owned (record, property, make_inputs (random));
    break;
  case GB_VALUE_DATA:
    gb_record_take_owned (record, property, make_data (random));
    break;
  case GB_VALUE_PATH:
    gb_record_take_owned (record, property, make_path (random));
    break;
  }
}

static inline void
scramble (GRand *random, GbRecord *record)
{
  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (g_rand_boolean (random))
      scramble_value (random, record, property);
}

static inline void
scramble_on_board (GRand *random, GbBoard *board, GbId id)
{
  g_autoptr (GbRecord) copy = gb_record_copy (gb_board_get (board, id));

  scramble (random, copy);
  gb_board_put (board, id, copy);
}

static inline const GbGizmo *
pick_gizmo (GRand *random, const GbBoard *board, GbId end)
{
  return gb_board_get_gizmo (board, (GbId) g_rand_int_range (random, GB_ID_OUTER_WALLS, (int) end));
}

static inline GbWire *
make_wire (GRand *random, const GbBoard *board, GbId end)
{
  const GbGizmo *from = pick_gizmo (random, board, end);
  const GbGizmo *to = pick_gizmo (random, board, end);
  GbKey key = gb_key_from_scan_code ((guint) g_rand_int_range (random, 0, 250));
  GbSource source = { .key = key, .event = g_rand_boolean (random) };

  if (key == GB_KEY_NONE)
    source = (GbSource){ from->record.id,
                         .event = test_random_term (random, gb_gizmo_get_kind (from)->events) };
  return gb_wire_new (source, to->record.id,
                      test_random_term (random, gb_gizmo_get_kind (to)->actions));
}

/* Balls come first, as in a file, so each record is read back under its own id. */
static inline GbBoard *
make_board (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) wires = gb_wire_set_new ();
  GbBoard *board = gb_board_new_empty ();
  GbId end;

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    if ((*kind)->category != GB_CATEGORY_NONE)
      test_board_add (board, *kind, "x=1");
  end = gb_board_get_free_id (board);
  for (GbId id = GB_ID_SETTINGS; id < end; id++)
    scramble_on_board (random, board, id);

  for (int i = 0; i < N_WIRES; i++) {
    GbWire *wire = make_wire (random, board, end);

    scramble (random, &wire->record);
    if (g_hash_table_add (wires, wire))
      gb_board_add (board, &wire->record);
  }
  for (int i = 0; i < N_CHECKS; i++) {
    g_autoptr (GbCheck) check = gb_check_new ();

    scramble (random, &check->record);
    gb_board_add (board, &check->record);
  }
  for (GbResourceType type = 0; type < GB_N_RESOURCE_TYPES; type++) {
    g_autoptr (GBytes) data = make_data (random);
    g_autoptr (GbRecord) resource =
      (GbRecord *) gb_resource_new (type, gb_resource_schemas[type].tag, data);

    scramble_on_board (random, board, gb_board_add (board, resource));
  }
  return board;
}
