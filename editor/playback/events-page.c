#include "playback/events-page.h"

#include "playback/chain.h"
#include "playback/playback.h"
#include "playback/wording.h"

#include <glib/gi18n.h>

/* A list that scrolled on every frame would cost more than the game, and nobody could read it. */
#define UPDATE_MILLISECONDS 200

/* A row's key is its event's serial. */
struct _GbEventsPage {
  GbListPage parent;

  GtkLabel *no_causes;
  GtkListBox *causes;
  GMenuModel *check_menu;

  GbGame *game;
  GbChain *chain;
  guint32 first_listed, n_listed;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (GbEventsPage, gb_events_page, GB_TYPE_LIST_PAGE)

static const GbEventLog *
get_log (GbEventsPage *self)
{
  return gb_timeline_get_log (gb_game_get_timeline (self->game));
}

static guint64
get_present (GbEventsPage *self)
{
  return gb_timeline_get_goal (gb_game_get_timeline (self->game));
}

static void
note_listed (GbEventsPage *self)
{
  self->n_listed = gb_event_log_get_length (get_log (self));
  self->first_listed = self->n_listed > 0 ? gb_event_log_get (get_log (self), 0)->event.serial : 0;
}

static void
list_events (GbListPage *page, GArray *keys)
{
  GbEventsPage *self = GB_EVENTS_PAGE (page);

  note_listed (self);
  g_array_set_size (keys, self->n_listed);
  for (guint i = 0; i < keys->len; i++)
    g_array_index (keys, guint, i) = self->first_listed + i;
}

static void
describe_event (GbEventsPage *self, const GbLoggedEvent *logged, GbRowText *text)
{
  const GbBoard *board = gb_world_get_board (gb_game_get_world (self->game));
  guint number = gb_chain_find (self->chain, logged->event.serial);
  g_autofree char *source = gb_wording_describe_source (board, logged->event.source);
  g_autofree char *target = gb_wording_describe_target (board, &logged->event);
  g_autofree char *time = gb_wording_format_moment (logged->ticks);

  text->title = number > 0 ? g_strdup_printf ("%u  %s", number, source) : g_strdup (source);
  text->detail = target != NULL ? g_strdup_printf (_ ("%s → %s"), time, target) : g_strdup (time);
  if (number > 0)
    text->style = "cause";
  else if (logged->ticks > get_present (self))
    text->style = "ahead";
}

static void
describe (GbListPage *page, guint serial, GbRowText *text)
{
  const GbLoggedEvent *logged = gb_event_log_find (get_log (GB_EVENTS_PAGE (page)), serial);

  if (logged != NULL)
    describe_event (GB_EVENTS_PAGE (page), logged, text);
}

static void
choose (GbListPage *page, guint serial)
{
  gb_chain_choose (GB_EVENTS_PAGE (page)->chain, serial);
}

static gboolean
is_selected (GbListPage *page, guint serial)
{
  const GbLoggedEvent *chosen = gb_chain_get_chosen (GB_EVENTS_PAGE (page)->chain);

  return chosen != NULL && chosen->event.serial == serial;
}

/* Listing afresh would start a search over, and during play it would then never end. */
static void
catch_up_with_log (GbEventsPage *self)
{
  GbListPage *page = GB_LIST_PAGE (self);
  guint32 next = self->first_listed + self->n_listed;

  if (self->n_listed == 0 || gb_event_log_find (get_log (self), next - 1) == NULL) {
    gb_list_page_relist (page);
    return;
  }
  note_listed (self);
  gb_list_page_drop_below (page, self->first_listed);
  for (; next < self->first_listed + self->n_listed; next++)
    gb_list_page_append (page, next);
}

static gboolean
update (gpointer data)
{
  GbEventsPage *self = data;
  guint n_past = gb_event_log_count_until (get_log (self), get_present (self));

  self->timeout = 0;
  catch_up_with_log (self);
  if (gb_chain_get_chosen (self->chain) == NULL && self->n_listed > 0)
    gb_list_page_reveal (GB_LIST_PAGE (self), self->first_listed + MAX (n_past, 1) - 1);
  gb_list_page_refresh (GB_LIST_PAGE (self));
  return G_SOURCE_REMOVE;
}

static void
queue_update (GbEventsPage *self)
{
  if (self->timeout == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timeout = g_timeout_add (UPDATE_MILLISECONDS, update, self);
}

static void
on_chain_changed (GbEventsPage *self)
{
  guint length = gb_chain_get_length (self->chain);

  for (guint number = 1; number <= GB_CHAIN_MAX_LINKS; number++) {
    GtkListBoxRow *row =
      gtk_list_box_get_row_at_index (self->causes, (int) (GB_CHAIN_MAX_LINKS - number));
    g_auto (GbRowText) text = { 0 };

    gtk_widget_set_visible (GTK_WIDGET (row), number < length);
    if (number >= length)
      continue;
    describe_event (self, gb_chain_get_link (self->chain, number), &text);
    gb_list_row_show (GB_LIST_ROW (gtk_list_box_row_get_child (row)),
                      gb_chain_get_link (self->chain, number)->event.serial, &text);
  }
  gtk_label_set_text (self->no_causes,
                      length > 0 ? _ ("No earlier event") : _ ("Choose an event above"));
  if (length > 0)
    gb_list_page_reveal (GB_LIST_PAGE (self), gb_chain_get_chosen (self->chain)->event.serial);
  gb_list_page_refresh (GB_LIST_PAGE (self));
}

static void
on_cause_activated (GbEventsPage *self, GtkListBoxRow *row)
{
  gb_chain_choose (self->chain,
                   gb_list_row_get_key (GB_LIST_ROW (gtk_list_box_row_get_child (row))));
}

static void
gb_events_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gb_events_page_parent_class)->map (widget);
  gb_list_page_relist (GB_LIST_PAGE (widget));
  queue_update (GB_EVENTS_PAGE (widget));
}

static void
gb_events_page_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&GB_EVENTS_PAGE (widget)->timeout, g_source_remove);
  GTK_WIDGET_CLASS (gb_events_page_parent_class)->unmap (widget);
}

static void
gb_events_page_finalize (GObject *object)
{
  g_object_unref (GB_EVENTS_PAGE (object)->chain);
  g_object_unref (GB_EVENTS_PAGE (object)->game);
  G_OBJECT_CLASS (gb_events_page_parent_class)->finalize (object);
}

static void
gb_events_page_class_init (GbEventsPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GbListPageClass *page_class = GB_LIST_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_events_page_finalize;
  widget_class->map = gb_events_page_map;
  widget_class->unmap = gb_events_page_unmap;
  page_class->list = list_events;
  page_class->describe = describe;
  page_class->choose = choose;
  page_class->is_selected = is_selected;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/events-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GbEventsPage, no_causes);
  gtk_widget_class_bind_template_child (widget_class, GbEventsPage, causes);
  gtk_widget_class_bind_template_child (widget_class, GbEventsPage, check_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_cause_activated);
}

static void
gb_events_page_init (GbEventsPage *self)
{
  GbListPage *page = GB_LIST_PAGE (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < GB_CHAIN_MAX_LINKS; i++)
    gtk_list_box_append (self->causes, GTK_WIDGET (gb_list_row_new (1)));
  gb_list_page_set_menu (page, self->check_menu);
  gb_list_page_set_search_hint (page, _ ("Search events"));
  gb_list_page_set_empty_state (page, "gb-events-symbolic", _ ("No Events Yet"),
                                _ ("Hits, keys and messages are listed as they happen"));
}

GtkWidget *
gb_events_page_new (GbWorkbench *bench)
{
  GbEventsPage *self = g_object_new (GB_TYPE_EVENTS_PAGE, NULL);

  self->game = g_object_ref (gb_playback_get_game (bench));
  self->chain = g_object_ref (gb_chain_get (bench));
  g_signal_connect_object (self->game, "ticked", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "jumped", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "branched", G_CALLBACK (gb_list_page_relist), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->chain, "changed", G_CALLBACK (on_chain_changed), self,
                           G_CONNECT_SWAPPED);
  on_chain_changed (self);
  return GTK_WIDGET (self);
}
