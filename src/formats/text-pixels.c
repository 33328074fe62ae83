/* Some programs saved where gizmos were on the screen. Every gizmo then sits on a multiple of the
 * program's cell, which no board that merely strays out of bounds does. */
#include "formats/text-private.h"
#include "model/value.h"

#include <glib/gi18n.h>

#define MIN_WITNESSES 2

static const int likely_pixels_per_cell[] = { 25, 20, 30, 40 };

static gboolean
is_in_pixels (const GbBoard *board, int pixels_per_cell)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (board));
  guint n_witnesses = 0;

  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);
    GbVec cell;

    if (gizmo == NULL || gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
      continue;
    cell = gb_vec (gizmo->position.x / pixels_per_cell, gizmo->position.y / pixels_per_cell);
    if (cell.x != floor (cell.x) || cell.y != floor (cell.y) || !gb_box_has (box, cell))
      return FALSE;
    n_witnesses += !gb_box_has (box, gizmo->position);
  }
  return n_witnesses >= MIN_WITNESSES;
}

/* The numbers that a standard command takes are all lengths or speeds. */
static void
scale_gizmo (GbRecord *record, int pixels_per_cell)
{
  static const char *const position_keys[] = { "x", "y", NULL };
  const GbClassic *classic = gb_classic_find (record->schema);

  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (property->type == GB_VALUE_NUMBER && !g_str_equal (property->key, "orientation")
        && g_strv_contains (classic != NULL ? classic->keys : position_keys, property->key))
      gb_value_set (record, property, gb_record_get_number (record, property) / pixels_per_cell,
                    NULL);
}

static void
scale_board (GbImporter *importer, int pixels_per_cell)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (importer->board));

  GB_BOARD_FOR_EACH (record, importer->board) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);

    if (gizmo == NULL
        || (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) && gb_box_has (box, gizmo->position)))
      continue;
    scale_gizmo (gb_importer_get_record (importer, record->id), pixels_per_cell);
    gb_importer_go_to (importer, record);
    gb_report_warn (&importer->report, _ ("Read the numbers of “%s” as pixels, %d to a cell"),
                    gizmo->name, pixels_per_cell);
  }
}

void
gb_text_scale_pixels (GbImporter *importer)
{
  for (gsize i = 0; i < G_N_ELEMENTS (likely_pixels_per_cell); i++) {
    if (is_in_pixels (importer->board, likely_pixels_per_cell[i])) {
      scale_board (importer, likely_pixels_per_cell[i]);
      return;
    }
  }
}
