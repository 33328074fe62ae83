#include "files/templates.h"

#include "files/saving.h"
#include "render/picture.h"
#include "widgets/appearance.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/flow-box.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 170
#define PREVIEW_HEIGHT 220
#define PREVIEW_MARGIN 6

typedef struct {
  const char *name; /* of a file in data/templates */
  const char *label;
  const char *help;
} Template;

static const Template templates[] = {
  { "empty.gb", N_ ("Empty"), N_ ("The classic 20 × 20 board, with nothing on it") },
  { "classic.gb", N_ ("Classic"), N_ ("Two flippers, and an absorber that fires the ball") },
  { "pinball.gb", N_ ("Pinball Table"), N_ ("A plunger, flippers and a drain, ready to play") },
  { "marble-run.gb", N_ ("Marble Run"), N_ ("Marbles roll down slopes and are counted") },
};

static GbLoaded *
load (const char *name)
{
  g_autofree char *path = g_strconcat ("/gizmoball/templates/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return gb_load_bytes (bytes, name, NULL);
}

static void
start_from (GbEditorWindow *window, const char *name)
{
  g_autoptr (GbLoaded) loaded = load (name);
  g_autoptr (GbBoardFile) file = gb_board_file_new (loaded->board);

  gb_editor_window_set_file (window, file);
}

static void
on_activated (GtkFlowBox *cards, GtkFlowBoxChild *card, GbEditorWindow *window)
{
  const Template *template = &templates[gtk_flow_box_child_get_index (card)];

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (cards))));
  gb_saving_guard (window, start_from, template->name);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer world)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world)));
  GbView view = gb_view_fit (box, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)),
                             PREVIEW_MARGIN);

  gb_picture_paint (cr, &view, gb_appearance_get_theme (), world);
}

static GtkWidget *
new_preview (const Template *template)
{
  g_autoptr (GbLoaded) loaded = load (template->name);
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height",
                  PREVIEW_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_preview,
                                  gb_world_new (loaded->board), (GDestroyNotify) gb_world_free);
  gb_appearance_follow (area);
  return area;
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars",
                                   1, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_card (const Template *template)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *card =
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "name", template->name, "child", content, NULL);

  gtk_box_append (content, new_preview (template));
  gtk_box_append (content, new_label (_ (template->label), "heading"));
  gtk_box_append (content, new_label (_ (template->help), "note"));
  gb_control_set_name (card, _ (template->label), _ (template->help));
  return card;
}

void
gb_templates_offer (GbEditorWindow *window)
{
  AdwWindow *dialog = g_object_new (ADW_TYPE_WINDOW, "modal", TRUE, "resizable", FALSE, NULL);
  GtkFlowBox *cards =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_BROWSE, "homogeneous", TRUE,
                  "min-children-per-line", (guint) G_N_ELEMENTS (templates),
                  "max-children-per-line", (guint) G_N_ELEMENTS (templates), NULL);
  GtkFlowBoxChild *first;

  for (gsize i = 0; i < G_N_ELEMENTS (templates); i++)
    gtk_flow_box_append (cards, new_card (&templates[i]));
  gtk_widget_add_css_class (GTK_WIDGET (cards), "templates");
  gb_flow_box_guard (cards);
  g_signal_connect (cards, "child-activated", G_CALLBACK (on_activated), window);
  gb_dialog_furnish (dialog, GTK_WINDOW (window), _ ("New Board"), GTK_WIDGET (cards));
  first = gtk_flow_box_get_child_at_index (cards, 0);
  gtk_flow_box_select_child (cards, first);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (first));
}
