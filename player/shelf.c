#include "shelf.h"

#include "render/picture.h"
#include "widgets/appearance.h"

#define FOLDER "/gizmoball/boards/"

GbLoaded *
gb_shelf_load (const char *file_name)
{
  g_autofree char *path = g_strconcat (FOLDER, file_name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? gb_load_bytes (bytes, file_name, NULL) : NULL;
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer world)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world)));
  GbView view =
    gb_view_fit (box, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)), 10);

  gb_picture_paint (cr, &view, gb_appearance_get_theme (), world);
}

static void
append_card (GtkFlowBox *shelf, const char *file_name)
{
  g_autoptr (GbLoaded) loaded = gb_shelf_load (file_name);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/gizmoball/board-card.ui");
  const GbSettings *settings = gb_board_get_settings (loaded->board);
  GtkWidget *card = GTK_WIDGET (gtk_builder_get_object (builder, "card"));
  GtkWidget *thumbnail = GTK_WIDGET (gtk_builder_get_object (builder, "thumbnail"));
  GbWorld *world = gb_world_new (loaded->board);

  /* So that displays show the board's opening message. */
  gb_world_tick (world);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), settings->name);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "description")),
                      settings->description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  settings->name, -1);
  gtk_widget_set_name (card, file_name);
  gtk_widget_set_tooltip_text (card, settings->description);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", file_name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.play-shipped");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_thumbnail, world,
                                  (GDestroyNotify) gb_world_free);
  gb_appearance_follow (thumbnail);
  gtk_flow_box_append (
    shelf, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL));
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
gb_shelf_fill (GtkFlowBox *shelf)
{
  g_auto (GStrv) names =
    g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  gtk_flow_box_set_max_children_per_line (shelf, g_strv_length (names));
  for (char **name = names; *name != NULL; name++)
    append_card (shelf, *name);
}
