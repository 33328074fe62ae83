#include "panels/palette.h"

#include "kinds/kinds.h"
#include "panels/kind-icon.h"
#include "tools/toolbox.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define ICON_SIZE 28

static GtkWidget *
new_tile (const char *tool, GtkWidget *icon, const char *label, const char *help)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", tool, "child", content,
                                  "has-frame", FALSE, "tooltip-text", help, NULL);

  gtk_box_append (GTK_BOX (content), icon);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "max-width-chars", 9,
                                "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_set_focus_on_click (tile, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.tool");
  return tile;
}

static GtkGrid *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                       "column-spacing", 2, NULL);
}

static void
append_tools (GtkBox *palette)
{
  GtkGrid *grid = new_grid ();

  gtk_box_append (palette, GTK_WIDGET (grid));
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
attach_tile (GtkGrid *grid, int position, const GbKind *kind, const GbPreset *preset)
{
  g_autofree char *tool = gb_toolbox_name_tool (kind, preset);
  const char *label = preset != NULL ? preset->label : kind->schema.label;
  const char *help = preset != NULL && preset->help != NULL ? preset->help : kind->schema.help;

  gtk_grid_attach (grid,
                   new_tile (tool, gb_kind_icon_new (kind, preset, ICON_SIZE), _ (label), _ (help)),
                   position % COLUMNS, position / COLUMNS, 1, 1);
}

static GtkWidget *
new_tiles (GbCategory category)
{
  GtkGrid *grid = new_grid ();
  int n_tiles = 0;

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    if ((*kind)->category != category)
      continue;
    if ((*kind)->presets == NULL)
      attach_tile (grid, n_tiles++, *kind, NULL);
    else
      for (const GbPreset *preset = (*kind)->presets; preset->label != NULL; preset++)
        attach_tile (grid, n_tiles++, *kind, preset);
  }
  return GTK_WIDGET (grid);
}

/* One category is open at a time, so that all the headings stay in view on a small screen. */
static void
on_category_toggled (GtkExpander *toggled, GParamSpec *spec, GtkWidget *palette)
{
  if (!gtk_expander_get_expanded (toggled))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (palette); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_EXPANDER (child) && child != GTK_WIDGET (toggled))
      gtk_expander_set_expanded (GTK_EXPANDER (child), FALSE);
}

static void
append_category (GtkBox *palette, GbCategory category)
{
  GtkWidget *expander =
    g_object_new (GTK_TYPE_EXPANDER, "label", _ (gb_category_labels[category]), "name",
                  gb_category_labels[category], "child", new_tiles (category), "expanded",
                  category == GB_CATEGORY_CLASSIC, "focus-on-click", FALSE, NULL);

  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_category_toggled), palette);
  gtk_box_append (palette, expander);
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
