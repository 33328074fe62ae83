#include "panels/wires-page.h"

#include "panels/source-name.h"
#include "tools/wire-words.h"

#include <glib/gi18n.h>

struct _GbWiresPage {
  GbRecordPage parent;
};

G_DEFINE_FINAL_TYPE (GbWiresPage, gb_wires_page, GB_TYPE_RECORD_PAGE)

static gboolean
gb_wires_page_lists (GbRecordPage *page, const GbRecord *record)
{
  return gb_record_as_wire (record) != NULL;
}

/* A new name may bring any wire into a search. */
static gboolean
gb_wires_page_reorders (GbRecordPage *page, const GbEdit *edit)
{
  const GbGizmo *before = gb_record_as_gizmo (edit->before);
  const GbGizmo *after = gb_record_as_gizmo (edit->after);

  return before != NULL && after != NULL && gb_list_page_is_searching (GB_LIST_PAGE (page))
         && !g_str_equal (before->name, after->name);
}

static void
gb_wires_page_describe (GbListPage *page, guint key, GbRowText *text)
{
  const GbBoard *board =
    gb_document_get_board (gb_record_page_get_document (GB_RECORD_PAGE (page)));
  const GbWire *wire = gb_record_as_wire (gb_board_get (board, key));
  const GbGizmo *target = gb_board_get_gizmo (board, wire->target);
  g_autofree char *source = gb_source_dup_name (wire->source, board);

  text->title = g_strdup_printf (_ ("%s → %s"), source, target->name);
  text->detail = gb_wire_tell (board, wire);
  text->icon = gb_source_is_key (wire->source) ? "gb-key-symbolic" : "gb-wire-symbolic";
  text->keywords = gb_source_is_key (wire->source) ? _ ("Key") : NULL;
}

static void
on_select_end (GtkWidget *widget, const char *action, GVariant *is_target)
{
  GbRecordPage *page = GB_RECORD_PAGE (widget);
  const GbWire *wire = gb_record_as_wire (
    gb_record_page_get_record (page, gb_list_page_get_current (GB_LIST_PAGE (page))));
  GbId end;

  if (wire == NULL)
    return;
  end = g_variant_get_boolean (is_target) ? wire->target : wire->source.gizmo;
  gb_document_select_only (gb_record_page_get_document (page), end);
  gb_record_page_go_to (GB_LIST_PAGE (page), end);
}

static void
gb_wires_page_prepare_menu (GbListPage *page, guint key)
{
  const GbWire *wire = gb_record_as_wire (gb_record_page_get_record (GB_RECORD_PAGE (page), key));
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!gb_source_is_key (wire->source))
    g_menu_append (menu, _ ("Select the Source"), "wires.select-end(false)");
  g_menu_append (menu, _ ("Select the Target"), "wires.select-end(true)");
  gb_list_page_set_menu (page, G_MENU_MODEL (menu));
}

static void
gb_wires_page_class_init (GbWiresPageClass *class)
{
  GbListPageClass *list_class = GB_LIST_PAGE_CLASS (class);

  list_class->describe = gb_wires_page_describe;
  list_class->choose = gb_record_page_go_to;
  list_class->prepare_menu = gb_wires_page_prepare_menu;
  list_class->max_lines = 2;
  list_class->offers_commands = TRUE;
  GB_RECORD_PAGE_CLASS (class)->lists = gb_wires_page_lists;
  GB_RECORD_PAGE_CLASS (class)->reorders = gb_wires_page_reorders;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "wires.select-end", "b",
                                   on_select_end);
}

static void
gb_wires_page_init (GbWiresPage *self)
{
  gb_list_page_set_search_hint (GB_LIST_PAGE (self), _ ("Search wires and keys"));
  gb_list_page_set_empty_state (
    GB_LIST_PAGE (self), "gb-wire-symbolic", _ ("No Wires or Keys"),
    _ ("Press W and drag from one gizmo to another, or select a gizmo and press K to bind a key"));
}
