#include "term-menu.h"

#include <glib/gi18n.h>

GtkWidget *
gb_term_menu_new (const GbTerm *terms)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (const GbTerm *term = terms; term->key != NULL; term++)
    gtk_string_list_append (labels, _ (term->label));
  return gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
}
