#include "playback/wording.h"

#include "model/limits.h"
#include "panels/source-name.h"
#include "tools/wire-words.h"

#include <glib/gi18n.h>

char *
gb_wording_format_moment (guint64 ticks)
{
  const guint ticks_per_minute = 60 * GB_TICKS_PER_SECOND;

  return g_strdup_printf ("%u:%06.3f", (guint) (ticks / ticks_per_minute),
                          (double) (ticks % ticks_per_minute) / GB_TICKS_PER_SECOND);
}

static const char *
get_event_label (const GbBoard *board, GbSource source)
{
  if (source.event == GB_EVENT_STEP)
    return _ ("runs a step");
  return _ (gb_source_get_events (source, board)[source.event].label);
}

char *
gb_wording_describe_source (const GbBoard *board, GbSource source)
{
  g_autofree char *name = gb_source_dup_name (source, board);

  /* Translators: a gizmo or a key, and one of its events, such as “is hit”. */
  return g_strdup_printf (C_ ("event", "%s %s"), name, get_event_label (board, source));
}

char *
gb_wording_describe_target (const GbBoard *board, const GbEvent *event)
{
  const GbGizmo *target = gb_board_get_gizmo (board, event->target);

  if (target == NULL)
    return NULL;
  /* Translators: a gizmo, and one of its actions, such as “reset”. */
  return g_strdup_printf (C_ ("action", "%s: %s"), target->name,
                          _ (gb_gizmo_get_kind (target)->actions[event->action].label));
}
