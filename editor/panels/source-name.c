#include "panels/source-name.h"

#include "widgets/keyboard.h"

#include <glib/gi18n.h>

char *
gb_source_dup_name (GbSource source, const GbBoard *board)
{
  return gb_source_is_key (source) ? gb_keyboard_get_label (source.key)
                                   : g_strdup (gb_board_get_gizmo (board, source.gizmo)->name);
}
