#include "panels/palette.h"

#include "area.h"
#include "kinds/kinds.h"
#include "panels/kind-icon.h"
#include "panels/row-text.h"
#include "panels/stamp-shelf.h"
#include "panels/tiles.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define STAMP_COLUMNS 2
#define ICON_SIZE 28

typedef struct {
  GtkExpander *expander;
  GtkGrid *tiles;
  int n_columns;
} Shelf;

struct _GbPalette {
  GtkBox parent;

  GtkBox *tools, *shelves;
  GtkEditable *search;
  GtkWidget *unmatched;

  Shelf all[GB_N_CATEGORIES]; /* the categories but the first, and then the stamps */
  GtkExpander *open;          /* while there is no search; may be NULL */
  GtkWidget *first;           /* of the tiles that match */
  gboolean is_arranging;
};

G_DEFINE_FINAL_TYPE (GbPalette, gb_palette, GTK_TYPE_BOX)

/* One shelf is open at a time, so that all the headings stay in view on a small screen. A search
 * opens every shelf that has a match. */
static void
arrange_shelves (GbPalette *self, char *const *words, gboolean in_help)
{
  self->first = NULL;
  for (const Shelf *shelf = self->all; shelf < self->all + G_N_ELEMENTS (self->all); shelf++) {
    GtkWidget *first = gb_tiles_arrange (shelf->tiles, shelf->n_columns, words, in_help);

    gtk_widget_set_visible (GTK_WIDGET (shelf->expander), first != NULL);
    gtk_expander_set_expanded (shelf->expander, words != NULL || shelf->expander == self->open);
    if (self->first == NULL)
      self->first = first;
  }
}

/* The help is searched only if no name matches, since nearly all of it mentions a ball. */
static void
arrange (GbPalette *self)
{
  g_auto (GStrv) words = gb_search_split (gtk_editable_get_text (self->search));

  self->is_arranging = TRUE;
  arrange_shelves (self, words, FALSE);
  if (self->first == NULL)
    arrange_shelves (self, words, TRUE);
  gtk_widget_set_visible (self->unmatched, self->first == NULL);
  self->is_arranging = FALSE;
}

static gboolean
is_searching (GbPalette *self)
{
  return *gtk_editable_get_text (self->search) != '\0';
}

static void
on_shelf_toggled (GtkExpander *expander, GParamSpec *spec, GbPalette *self)
{
  if (self->is_arranging || is_searching (self))
    return;
  self->open = gtk_expander_get_expanded (expander) ? expander : NULL;
  arrange (self);
}

static void
on_search_stopped (GbPalette *self)
{
  if (!is_searching (self))
    gb_workbench_focus_board (gb_workbench_find (GTK_WIDGET (self)));
  gtk_editable_set_text (self->search, "");
}

/* The shelf of the chosen tile stays open, to show where it is kept. */
static void
on_search_activated (GbPalette *self)
{
  GtkWidget *tile = self->first;

  if (tile == NULL || !is_searching (self))
    return;
  self->open = GTK_EXPANDER (gtk_widget_get_ancestor (tile, GTK_TYPE_EXPANDER));
  gtk_editable_set_text (self->search, "");
  g_signal_emit_by_name (tile, "clicked");
}

/* A stamp that has just been saved is shown. */
static void
on_restocked (GbPalette *self)
{
  self->open = self->all[G_N_ELEMENTS (self->all) - 1].expander;
  arrange (self);
}

static void
add_part (GtkGrid *tiles, const GbKind *kind, const GbPreset *preset)
{
  g_autofree char *tool = gb_toolbox_name_tool (kind, preset);
  const char *label = preset != NULL ? preset->label : kind->schema.label;
  const char *help = preset != NULL && preset->help != NULL ? preset->help : kind->schema.help;

  gb_tiles_add (tiles, gb_tile_make_draggable (gb_tile_new (
                         tool, gb_kind_icon_new (kind, preset, ICON_SIZE), _ (label), _ (help))));
}

static GtkGrid *
new_parts (GbCategory category)
{
  GtkGrid *tiles = gb_tiles_new ();

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    if ((*kind)->presets == NULL && (*kind)->category == category)
      add_part (tiles, *kind, NULL);
    for (const GbPreset *preset = (*kind)->presets; preset != NULL && preset->label != NULL;
         preset++)
      if ((preset->category != GB_CATEGORY_NONE ? preset->category : (*kind)->category) == category)
        add_part (tiles, *kind, preset);
  }
  return tiles;
}

static Shelf
append_shelf (GbPalette *self, const char *untranslated_heading, gpointer content, GtkGrid *tiles,
              int n_columns)
{
  GtkWidget *expander =
    g_object_new (GTK_TYPE_EXPANDER, "label", _ (untranslated_heading), "name",
                  untranslated_heading, "child", content, "focus-on-click", FALSE, NULL);

  /* GTK 4.8 would send Tab into a folded shelf, which is in no window. */
  g_object_bind_property (expander, "expanded", content, "can-focus", G_BINDING_SYNC_CREATE);
  gb_control_set_name (expander, _ (untranslated_heading), NULL);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_shelf_toggled), self);
  gtk_box_append (self->shelves, expander);
  return (Shelf){ GTK_EXPANDER (expander), tiles, n_columns };
}

static void
append_tool (GbPalette *self, const char *tool, const char *icon, const char *label,
             const char *help)
{
  gtk_box_append (self->tools,
                  gb_tile_new (tool, gtk_image_new_from_icon_name (icon), label, help));
}

static gboolean
gb_palette_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GB_PALETTE (widget)->search));
}

static void
gb_palette_class_init (GbPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->grab_focus = gb_palette_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/palette.ui");
  gtk_widget_class_bind_template_child (widget_class, GbPalette, tools);
  gtk_widget_class_bind_template_child (widget_class, GbPalette, shelves);
  gtk_widget_class_bind_template_child (widget_class, GbPalette, search);
  gtk_widget_class_bind_template_child (widget_class, GbPalette, unmatched);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
gb_palette_init (GbPalette *self)
{
  GbStampShelf *stamps = g_object_new (GB_TYPE_STAMP_SHELF, NULL);
  Shelf *shelf = self->all;

  gtk_widget_init_template (GTK_WIDGET (self));
  append_tool (self, "select", "gb-select-symbolic", _ ("Select"), _ ("Select and move (S)"));
  append_tool (self, "wire", "gb-wire-symbolic", _ ("Wire"),
               _ ("Make one gizmo trigger another (W)"));
  append_tool (self, "erase", "gb-erase-symbolic", _ ("Eraser"),
               _ ("Delete whatever you drag over (E)"));

  for (GbCategory category = GB_CATEGORY_NONE + 1; category < GB_N_CATEGORIES; category++) {
    GtkGrid *tiles = new_parts (category);

    *shelf++ = append_shelf (self, gb_category_labels[category], tiles, tiles, COLUMNS);
  }
  *shelf =
    append_shelf (self, N_ ("Stamps"), stamps, gb_stamp_shelf_get_tiles (stamps), STAMP_COLUMNS);
  g_signal_connect_object (stamps, "restocked", G_CALLBACK (on_restocked), self, G_CONNECT_SWAPPED);
  self->open = self->all[0].expander;
  arrange (self);
}
