#include "analysis/checks-page.h"

#include "analysis/examiner.h"
#include "edit/draft.h"
#include "model/limits.h"
#include "panels/record-page.h"
#include "playback/playback.h"

#include <glib/gi18n.h>

#define GB_TYPE_CHECKS_PAGE (gb_checks_page_get_type ())
G_DECLARE_FINAL_TYPE (GbChecksPage, gb_checks_page, GB, CHECKS_PAGE, GbRecordPage)

struct _GbChecksPage {
  GbRecordPage parent;
};

G_DEFINE_FINAL_TYPE (GbChecksPage, gb_checks_page, GB_TYPE_RECORD_PAGE)

void
gb_checks_page_add (GbWorkbench *bench)
{
  const GbBoard *board = gb_document_get_board (bench->document);
  const GbGizmo *gizmo = gb_document_get_selected_gizmo (bench->document);
  g_autoptr (GbDraft) draft = gb_draft_new (bench->document);
  g_autoptr (GbCheck) check = gb_check_new ();
  g_autoptr (GError) error = NULL;

  /* Like a new gizmo's name, it goes into the file, and so is not translated. */
  g_free (check->name);
  check->name = g_strdup_printf ("Check %u", gb_board_get_counts (board).checks + 1);
  check->gizmo = gizmo != NULL ? g_strdup (gizmo->name) : NULL;
  gb_draft_commit_and_select (draft, gb_draft_add (draft, &check->record), &error);
  gb_workbench_refuse (bench, error);
}

static const GbCheck *
get_check (GbListPage *page, GbId id)
{
  return gb_record_as_check (gb_record_page_get_record (GB_RECORD_PAGE (page), id));
}

static const GbVerdict *
get_verdict (GbListPage *page, GbId id)
{
  return gb_examiner_get_verdict (
    gb_examiner_get (gb_record_page_get_document (GB_RECORD_PAGE (page))), id);
}

static gboolean
gb_checks_page_lists (GbRecordPage *page, const GbRecord *record)
{
  return gb_record_as_check (record) != NULL;
}

static void
gb_checks_page_describe (GbListPage *page, guint id, GbRowText *text)
{
  const GbCheck *check = get_check (page, id);
  const GbVerdict *verdict = get_verdict (page, id);

  if (check == NULL)
    return;
  text->title = gb_check_get_title (check);
  if (verdict == NULL) {
    text->detail = g_strdup (_ ("Running…"));
    text->icon = "content-loading-symbolic";
  } else {
    text->detail =
      /* Translators: a check’s result and its reason, such as “Happened at 2 s”. */
      g_strdup_printf (verdict->passed ? _ ("Passes: %s") : _ ("Fails: %s"), verdict->reason);
    text->icon = verdict->passed ? "emblem-ok-symbolic" : "dialog-error-symbolic";
    text->style = verdict->passed ? "success" : "error";
  }
}

/* Up to just after the moment that decided it. */
static void
gb_checks_page_activate (GbListPage *page, guint id)
{
  const GbCheck *check = get_check (page, id);
  const GbVerdict *verdict = get_verdict (page, id);

  if (check != NULL)
    gb_playback_show_run (gb_workbench_find (GTK_WIDGET (page)), check->inputs, 0,
                          verdict != NULL && verdict->ticks > 0
                            ? verdict->ticks
                            : gb_seconds_to_ticks (check->seconds));
}

static void
on_watch (GtkWidget *page, const char *action, GVariant *parameter)
{
  gb_checks_page_activate (GB_LIST_PAGE (page), gb_list_page_get_current (GB_LIST_PAGE (page)));
}

static void
gb_checks_page_class_init (GbChecksPageClass *class)
{
  GbListPageClass *list_class = GB_LIST_PAGE_CLASS (class);

  GB_RECORD_PAGE_CLASS (class)->lists = gb_checks_page_lists;
  list_class->describe = gb_checks_page_describe;
  list_class->activate = gb_checks_page_activate;
  list_class->max_lines = 3;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "checks.watch", NULL, on_watch);
}

static void
gb_checks_page_init (GbChecksPage *self)
{
  GbListPage *page = GB_LIST_PAGE (self);
  GtkWidget *add = gtk_button_new_with_label (_ ("New Check"));
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Watch Its Run"), "checks.watch");
  g_menu_append (menu, _ ("Delete"), "win.delete");
  gb_list_page_set_menu (page, G_MENU_MODEL (menu));
  gb_list_page_set_search_hint (page, _ ("Search checks"));
  gb_list_page_set_empty_state (
    page, "gb-checks-symbolic", _ ("No Checks"),
    _ ("A check says what the board must do, and is rerun after each edit. "
       "Play, and add one from the list of events."));
  gb_command_bind_button ("new-check", add);
  gtk_widget_set_name (add, "new-check");
  gtk_widget_add_css_class (add, "page-button");
  gtk_box_append (GTK_BOX (self), add);
}

GtkWidget *
gb_checks_page_new (GbWorkbench *bench)
{
  GtkWidget *page = g_object_new (GB_TYPE_CHECKS_PAGE, "document", bench->document, NULL);

  g_signal_connect_object (gb_examiner_get (bench->document), "changed",
                           G_CALLBACK (gb_list_page_refresh), page, G_CONNECT_SWAPPED);
  return page;
}
