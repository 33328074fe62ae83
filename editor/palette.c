#include "palette.h"

#include "kind-icon.h"
#include "kinds/kinds.h"

#include <glib/gi18n.h>

#define COLUMNS 2
#define ICON_SIZE 28

static GtkWidget *
new_tile (const char *tool, GtkWidget *icon, const char *label, const char *help)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", tool, "child", content,
                                  "has-frame", FALSE, "tooltip-text", help, NULL);

  gtk_box_append (GTK_BOX (content), icon);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "max-width-chars", 14,
                                "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_set_focus_on_click (tile, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.tool");
  return tile;
}

static GtkGrid *
append_grid (GtkBox *palette)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                  "column-spacing", 2, NULL);

  gtk_box_append (palette, grid);
  return GTK_GRID (grid);
}

static void
append_tools (GtkBox *palette)
{
  GtkGrid *grid = append_grid (palette);

  gtk_grid_attach (grid,
                   new_tile ("select", gtk_image_new_from_icon_name ("gb-select-symbolic"),
                             _ ("Select"), _ ("Select and move (S)")),
                   0, 0, 1, 1);
  gtk_grid_attach (grid,
                   new_tile ("wire", gtk_image_new_from_icon_name ("gb-wire-symbolic"), _ ("Wire"),
                             _ ("Make one gizmo trigger another (W)")),
                   1, 0, 1, 1);
}

static void
append_category (GtkBox *palette, GbCategory category)
{
  GtkWidget *heading = gtk_label_new (_ (gb_category_labels[category]));
  GtkGrid *grid;
  int n_tiles = 0;

  gtk_widget_set_halign (heading, GTK_ALIGN_START);
  gtk_widget_add_css_class (heading, "section-heading");
  gtk_box_append (palette, heading);
  grid = append_grid (palette);

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    const GbSchema *schema = &(*kind)->schema;

    if ((*kind)->category != category)
      continue;
    gtk_grid_attach (grid,
                     new_tile (schema->tag, gb_kind_icon_new (*kind, ICON_SIZE), _ (schema->label),
                               _ (schema->help)),
                     n_tiles % COLUMNS, n_tiles / COLUMNS, 1, 1);
    n_tiles++;
  }
}

GtkWidget *
gb_palette_new (void)
{
  GtkWidget *palette = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (palette, "palette");
  append_tools (GTK_BOX (palette));
  for (GbCategory category = GB_CATEGORY_NONE + 1; category < GB_N_CATEGORIES; category++)
    append_category (GTK_BOX (palette), category);
  return palette;
}
