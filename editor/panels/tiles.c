#include "panels/tiles.h"

#include "area.h"
#include "panels/row-text.h"
#include "widgets/naming.h"

static GtkLabel *
get_label (GtkWidget *tile)
{
  return GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (tile))));
}

/* The keys then work the tool. */
static void
on_clicked (GtkWidget *tile)
{
  gb_workbench_focus_board (gb_workbench_find (tile));
}

GtkWidget *
gb_tile_new (const char *tool, GtkWidget *picture, const char *label, const char *help)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", tool, "child", content,
                                  "has-frame", FALSE, "tooltip-text", help, NULL);

  gtk_box_append (GTK_BOX (content), picture);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "lines", 3, "ellipsize",
                                PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_set_focus_on_click (tile, FALSE);
  gb_control_set_name (tile, label, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.tool");
  g_signal_connect_after (tile, "clicked", G_CALLBACK (on_clicked), NULL);
  return tile;
}

/* The canvas paints a ghost, so the drag has no picture of its own to hide it. */
GtkWidget *
gb_tile_make_draggable (GtkWidget *tile)
{
  g_autoptr (GdkContentProvider) tool =
    gdk_content_provider_new_typed (G_TYPE_STRING, gtk_widget_get_name (tile));
  g_autoptr (GdkPaintable) nothing = gdk_paintable_new_empty (1, 1);
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", tool, "propagation-phase",
                                        GTK_PHASE_CAPTURE, NULL);

  gtk_drag_source_set_icon (source, nothing, 0, 0);
  gtk_widget_add_controller (tile, GTK_EVENT_CONTROLLER (source));
  return tile;
}

GtkGrid *
gb_tiles_new (void)
{
  GtkGrid *tiles = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                 "column-spacing", 2, NULL);

  /* The left flipper stays to the left of the right one in every language. */
  gtk_widget_set_direction (GTK_WIDGET (tiles), GTK_TEXT_DIR_LTR);
  return tiles;
}

void
gb_tiles_add (GtkGrid *tiles, GtkWidget *tile)
{
  gtk_grid_attach (tiles, tile, 0, 0, 1, 1);
}

static gboolean
has_words (GtkWidget *tile, char *const *words, gboolean in_help)
{
  /* A further preset has the tag of its kind in its tool's name, but must not be taken for it. */
  const char *tool = gtk_widget_get_name (tile);
  g_auto (GbRowText) text = {
    g_strdup (gtk_label_get_text (get_label (tile))),
    g_strdup (in_help ? gtk_widget_get_tooltip_text (tile) : NULL),
    .keywords = in_help || strchr (tool, '-') == NULL ? tool : NULL,
  };

  return words == NULL || gb_row_text_matches (&text, words);
}

GtkWidget *
gb_tiles_arrange (GtkGrid *tiles, int n_columns, char *const *words, gboolean in_help)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (tiles));
  GtkWidget *first = NULL;
  int n_shown = 0;

  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (tiles)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile)) {
    gtk_widget_set_visible (tile, has_words (tile, words, in_help));
    if (!gtk_widget_get_visible (tile))
      continue;
    g_object_set (gtk_layout_manager_get_layout_child (layout, tile), "column", n_shown % n_columns,
                  "row", n_shown / n_columns, NULL);
    if (n_shown++ == 0)
      first = tile;
  }
  return first;
}
