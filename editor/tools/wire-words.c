#include "tools/wire-words.h"

#include "model/kind.h"
#include "model/number.h"

#include <glib/gi18n.h>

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

const GbTerm *
gb_wire_get_action (const GbBoard *board, const GbWire *wire)
{
  return gb_gizmo_get_action (gb_board_get_gizmo (board, wire->target), wire->action);
}

char *
gb_wire_tell (const GbBoard *board, const GbWire *wire)
{
  const char *event = _ (gb_source_get_events (wire->source, board)[wire->source.event].label);
  const char *action = _ (gb_wire_get_action (board, wire)->label);
  g_autofree char *note = gb_wire_describe (board, wire);

  if (*note == '\0')
    /* Translators: a cause and its effect. Turn the arrow in a right-to-left language. */
    return g_strdup_printf (_ ("%s → %s"), event, action);
  return g_strdup_printf (_ ("%s → %s (%s)"), event, action, note);
}

char *
gb_wire_describe (const GbBoard *board, const GbWire *wire)
{
  gboolean tells_value = wire->value != 1 && gb_wire_get_action (board, wire)->takes_value;
  g_autofree char *value = tells_value ? gb_number_to_string (wire->value) : NULL;
  g_autofree char *seconds = NULL;

  if (wire->delay_seconds == 0)
    return g_strdup (value != NULL ? value : "");
  seconds = gb_number_to_string (wire->delay_seconds);
  if (value == NULL)
    return g_strdup_printf (_ ("after %s s"), seconds);
  /* Translators: a wire's value and its delay. */
  return g_strdup_printf (_ ("%s after %s s"), value, seconds);
}
