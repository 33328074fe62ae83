#include "panels/term-menu.h"

#include <glib/gi18n.h>

static void
show_chosen (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

GtkWidget *
gb_term_menu_new (const GbTerm *terms)
{
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkListItemFactory *shortener = gtk_signal_list_item_factory_new ();
  GtkDropDown *menu;

  for (const GbTerm *term = terms; term->key != NULL; term++)
    gtk_string_list_append (labels, _ (term->label));
  menu = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));

  /* On the button a label is cut short if its row has no room for it, but never in the list. */
  g_signal_connect (shortener, "bind", G_CALLBACK (show_chosen), NULL);
  gtk_drop_down_set_list_factory (menu, gtk_drop_down_get_factory (menu));
  gtk_drop_down_set_factory (menu, shortener);
  g_object_unref (shortener);
  return GTK_WIDGET (menu);
}
