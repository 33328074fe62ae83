#include "panels/problems-page.h"

#include "area.h"
#include "panels/problem-watch.h"

#include <glib/gi18n.h>

/* The key of a row is the index of its problem. */
struct _GbProblemsPage {
  GbListPage parent;

  GbDocument *document;
};

G_DEFINE_FINAL_TYPE (GbProblemsPage, gb_problems_page, GB_TYPE_LIST_PAGE)

static const GArray *
get_problems (GbListPage *page)
{
  return gb_problem_watch_get_problems (gb_problem_watch_get (GB_PROBLEMS_PAGE (page)->document));
}

static const GbProblem *
get_problem (GbListPage *page, guint key)
{
  return &g_array_index (get_problems (page), GbProblem, key);
}

static void
gb_problems_page_list (GbListPage *page, GArray *keys)
{
  const GArray *problems = get_problems (page);

  for (guint i = 0; problems != NULL && i < problems->len; i++)
    g_array_append_val (keys, i);
}

static void
gb_problems_page_describe (GbListPage *page, guint key, GbRowText *text)
{
  text->title = g_strdup (get_problem (page, key)->message);
  text->icon = "dialog-warning-symbolic";
  text->style = "warning";
}

/* Others of the list may since have taken the current row's place. */
static gboolean
gb_problems_page_is_selected (GbListPage *page, guint key)
{
  const GbIdSet *selection = gb_document_get_selection (GB_PROBLEMS_PAGE (page)->document);
  GbId id = get_problem (page, key)->id;

  return key == gb_list_page_get_current (page)
         && (id == GB_ID_SETTINGS ? gb_id_set_count (selection) == 0
                                  : gb_id_set_has (selection, id));
}

static void
gb_problems_page_choose (GbListPage *page, guint key)
{
  GbDocument *document = GB_PROBLEMS_PAGE (page)->document;
  const GbProblem *problem = get_problem (page, key);
  gboolean is_there =
    problem->id != GB_ID_SETTINGS && gb_board_get (gb_document_get_board (document), problem->id);

  gb_document_select_only (document, is_there ? problem->id : GB_ID_NONE);
  gb_board_view_show_box (GB_BOARD_VIEW (gb_workbench_find (GTK_WIDGET (page))->canvas),
                          problem->place);
}

/* The cure is on the board, as a rule. */
static void
gb_problems_page_activate (GbListPage *page, guint key)
{
  gb_problems_page_choose (page, key);
  gb_workbench_focus_board (gb_workbench_find (GTK_WIDGET (page)));
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbListPage *page = GB_LIST_PAGE (widget);
  guint key = gb_list_page_get_current (page);

  if (key < get_problems (page)->len)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), get_problem (page, key)->message);
}

static void
on_updated (GbListPage *page)
{
  if (get_problems (page) == NULL)
    gb_list_page_set_empty_state (page, "content-loading-symbolic", _ ("Looking…"), "");
  else
    gb_list_page_set_empty_state (
      page, "emblem-ok-symbolic", _ ("No Problems"),
      _ ("Overlaps, flippers with no trigger and wires that can never fire would be listed here"));
  gb_list_page_relist (page);
}

static void
gb_problems_page_finalize (GObject *object)
{
  g_object_unref (GB_PROBLEMS_PAGE (object)->document);

  G_OBJECT_CLASS (gb_problems_page_parent_class)->finalize (object);
}

static void
gb_problems_page_class_init (GbProblemsPageClass *class)
{
  GbListPageClass *list_class = GB_LIST_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_problems_page_finalize;
  list_class->list = gb_problems_page_list;
  list_class->describe = gb_problems_page_describe;
  list_class->is_selected = gb_problems_page_is_selected;
  list_class->choose = gb_problems_page_choose;
  list_class->activate = gb_problems_page_activate;
  list_class->max_lines = 5;
  list_class->offers_commands = TRUE;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "problems.copy", NULL, on_copy);
}

static void
gb_problems_page_init (GbProblemsPage *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Copy the Message"), "problems.copy");
  gb_list_page_set_menu (GB_LIST_PAGE (self), G_MENU_MODEL (menu));
  gb_list_page_set_search_hint (GB_LIST_PAGE (self), _ ("Search problems"));
}

GtkWidget *
gb_problems_page_new (GbDocument *document)
{
  GbProblemsPage *self = g_object_new (GB_TYPE_PROBLEMS_PAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (gb_problem_watch_get (document), "updated", G_CALLBACK (on_updated),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (gb_list_page_refresh), self,
                           G_CONNECT_SWAPPED);
  on_updated (GB_LIST_PAGE (self));
  return GTK_WIDGET (self);
}
