#include "playback/chain.h"

#include "playback/chain-marks.h"
#include "playback/playback.h"

struct _GbChain {
  GObject parent;

  GbWorkbench *bench;
  GbLoggedEvent links[GB_CHAIN_MAX_LINKS]; /* the chosen event first */
  guint length;
};

G_DEFINE_FINAL_TYPE (GbChain, gb_chain, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_length (GbChain *self, guint length)
{
  self->length = length;
  g_signal_emit (self, changed_signal, 0);
  gb_board_view_redraw (GB_BOARD_VIEW (self->bench->play_view));
  gb_workbench_update_commands (self->bench);
}

static void
on_moved (GbChain *self, GbGame *game)
{
  if (self->length > 0 && self->links[0].ticks != gb_world_get_ticks (gb_game_get_world (game)))
    set_length (self, 0);
}

static void
on_paint (GbChain *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  if (self->length > 0)
    gb_marks_paint_chain (&(GbMarks){ cr, view, theme, self->bench->document }, self,
                          gb_game_get_world (gb_playback_get_game (self->bench)));
}

GbChain *
gb_chain_get (GbWorkbench *bench)
{
  GbChain *self = g_object_get_data (G_OBJECT (bench->play_view), "chain");
  GbGame *game = gb_playback_get_game (bench);

  if (self != NULL)
    return self;
  self = g_object_new (GB_TYPE_CHAIN, NULL);
  self->bench = bench;
  g_object_set_data_full (G_OBJECT (bench->play_view), "chain", self, g_object_unref);
  g_signal_connect_object (game, "ticked", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bench->play_view, "paint", G_CALLBACK (on_paint), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
gb_chain_choose (GbChain *self, guint32 serial)
{
  GbGame *game = gb_playback_get_game (self->bench);
  const GbEventLog *log = gb_timeline_get_log (gb_game_get_timeline (game));

  set_length (self, gb_event_log_trace_causes (log, serial, self->links, GB_CHAIN_MAX_LINKS));
  if (self->length == 0)
    return;
  gb_game_set_paused (game, TRUE);
  gb_game_seek (game, self->links[0].ticks);
}

guint
gb_chain_get_length (GbChain *self)
{
  return self->length;
}

const GbLoggedEvent *
gb_chain_get_link (GbChain *self, guint number)
{
  g_return_val_if_fail (number >= 1 && number <= self->length, NULL);

  return &self->links[self->length - number];
}

const GbLoggedEvent *
gb_chain_get_chosen (GbChain *self)
{
  return self->length > 0 ? &self->links[0] : NULL;
}

guint
gb_chain_find (GbChain *self, guint32 serial)
{
  guint number = self->length;

  while (number > 0 && gb_chain_get_link (self, number)->event.serial != serial)
    number--;
  return number;
}

static void
gb_chain_class_init (GbChainClass *class)
{
  changed_signal =
    g_signal_new ("changed", GB_TYPE_CHAIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gb_chain_init (GbChain *self)
{
}
