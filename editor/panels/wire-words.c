#include "panels/wire-words.h"

#include "widgets/keyboard.h"

#include <glib/gi18n.h>

char *
gb_source_dup_name (GbSource source, const GbBoard *board)
{
  return gb_source_is_key (source) ? gb_keyboard_get_label (source.key)
                                   : g_strdup (gb_board_get_gizmo (board, source.gizmo)->name);
}

const GbTerm *
gb_source_get_events (GbSource source, const GbBoard *board)
{
  static const GbTerm key_events[] = {
    [GB_KEY_DOWN] = { "down", N_ ("is pressed") },
    [GB_KEY_UP] = { "up", N_ ("is released") },
    { 0 },
  };

  return gb_source_is_key (source)
           ? key_events
           : gb_gizmo_get_kind (gb_board_get_gizmo (board, source.gizmo))->events;
}
