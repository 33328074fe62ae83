#include "panels/list-row.h"

#include "panels/kind-icon.h"
#include "widgets/naming.h"

#define ICON_SIZE 18

struct _GbListRow {
  GtkBox parent;

  GtkImage *icon;
  GtkWidget *picture;
  GtkLabel *title, *detail, *note;
  guint key;
  const char *style;
};

G_DEFINE_FINAL_TYPE (GbListRow, gb_list_row, GTK_TYPE_BOX)

static gboolean
is_cut_short (GtkLabel *label)
{
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static gboolean
gb_list_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  GbListRow *self = GB_LIST_ROW (widget);
  g_autofree char *text = g_strchomp (
    g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->detail), NULL));

  gtk_tooltip_set_text (tooltip, text);
  return is_cut_short (self->title) || is_cut_short (self->detail);
}

static void
gb_list_row_class_init (GbListRowClass *class)
{
  GTK_WIDGET_CLASS (class)->query_tooltip = gb_list_row_query_tooltip;
}

static void
gb_list_row_init (GbListRow *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

static GtkLabel *
append_label (GtkBox *box, int max_lines, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 12, "wrap", max_lines > 1, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "lines", max_lines, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

GbListRow *
gb_list_row_new (int max_lines)
{
  GbListRow *self = g_object_new (GB_TYPE_LIST_ROW, NULL);
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "margin-end", 8, NULL);
  self->picture = gb_gizmo_icon_new (ICON_SIZE);
  gtk_widget_set_margin_end (self->picture, 6);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (lines));
  self->title = append_label (lines, max_lines, "row-title");
  self->detail = append_label (lines, max_lines, "note");
  self->note = append_label (GTK_BOX (self), 1, "note");
  gtk_widget_set_margin_start (GTK_WIDGET (self->note), 6);
  return self;
}

/* Setting a label lays the window out again, even if its text is the same. */
static gboolean
show_label (GtkLabel *label, const char *text)
{
  gboolean differs = !g_str_equal (gtk_label_get_text (label), text != NULL ? text : "");

  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (differs)
    gtk_label_set_text (label, text);
  return differs;
}

static void
show_style (GbListRow *self, const char *style)
{
  if (self->style == style)
    return;
  if (self->style != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self), self->style);
  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), style);
  self->style = style;
}

void
gb_list_row_show (GbListRow *self, guint key, const GbRowText *text)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean differs = show_label (self->title, text->title);

  differs |= show_label (self->detail, text->detail);
  differs |= show_label (self->note, text->note);
  if (differs) {
    g_autofree char *name = gb_row_text_join (text);

    gb_control_set_name (item, name, NULL);
  }
  self->key = key;
  show_style (self, text->style);
  gb_gizmo_icon_show (self->picture, text->gizmo);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), text->icon != NULL);
  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), text->icon) != 0)
    gtk_image_set_from_icon_name (self->icon, text->icon);
}

guint
gb_list_row_get_key (GbListRow *self)
{
  return self->key;
}
