#include "formats/classic.h"
#include "formats/writers.h"
#include "model/number.h"

/* Strict readers tell a real number from a whole one by its point. */
static void
append_real (GString *out, double number)
{
  gsize start = g_string_append_c (out, ' ')->len;

  gb_number_append (out, number);
  if (strpbrk (out->str + start, ".e") == NULL)
    g_string_append (out, ".0");
}

static void
append_real_pair (GString *out, GbVec pair)
{
  append_real (out, pair.x);
  append_real (out, pair.y);
}

static void
append_cell (GString *out, GbVec corner)
{
  g_string_append_printf (out, " %d %d", (int) corner.x, (int) corner.y);
}

static void
write_gizmo (GString *out, const GbGizmo *gizmo)
{
  const GbClassic *classic = gb_classic_find (gizmo->record.schema);

  g_string_append_printf (out, "%s %s", classic->keyword, gizmo->name);
  switch (classic->placing) {
  case GB_PLACED_BY_CORNER:
    append_cell (out, gizmo->position);
    break;
  case GB_PLACED_BY_TWO_CORNERS:
    append_cell (out, gizmo->position);
    append_cell (out, gb_gizmo_get_bounds (gizmo).max);
    break;
  case GB_PLACED_BY_CENTRE:
    append_real_pair (out, gizmo->position);
    append_real_pair (out, ((const GbTranslatable *) gizmo)->velocity);
    break;
  }
  g_string_append_c (out, '\n');
  for (int degrees = 0; degrees < gizmo->orientation; degrees += 90)
    g_string_append_printf (out, "Rotate %s\n", gizmo->name);
}

static void
write_wire (GString *out, const GbBoard *board, const GbWire *wire)
{
  const char *target = gb_board_get_gizmo (board, wire->target)->name;

  if (gb_source_is_key (wire->source))
    g_string_append_printf (out, "KeyConnect key %u %s %s\n", wire->source.key,
                            gb_key_direction_to_string (wire->source.event), target);
  else
    g_string_append_printf (out, "Connect %s %s\n",
                            gb_board_get_gizmo (board, wire->source.gizmo)->name, target);
}

void
gb_write_text (GString *out, const GbBoard *board)
{
  const GbSettings *settings = gb_board_get_settings (board);

  append_real (g_string_append (out, "Gravity"), settings->gravity);
  append_real (g_string_append (out, "\nFriction"), settings->drag_per_second);
  append_real (out, settings->drag_per_length);
  g_string_append_c (out, '\n');

  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_placed_gizmo (record) != NULL)
      write_gizmo (out, gb_record_as_gizmo (record));
  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_wire (record) != NULL)
      write_wire (out, board, gb_record_as_wire (record));
}
