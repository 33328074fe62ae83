#include "panels/reference-menu.h"

#include "panels/labels.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

/* The rest are reached by searching, so the menu opens as quickly on any board. */
#define MAX_CHOICES 60

struct _GbReferenceMenu {
  AdwBin parent;

  GtkLabel *label;
  GtkPopover *popover;
  GtkEditable *search;
  GtkListBox *choices;
  GtkWidget *more;

  GbInspection *inspection;
  const GbProperty *property;
};

G_DEFINE_FINAL_TYPE (GbReferenceMenu, gb_reference_menu, ADW_TYPE_BIN)

static guint chosen_signal;

static GbSlot
get_slot (GbReferenceMenu *self)
{
  return gb_inspection_get_slot (self->inspection, self->property);
}

static const GbIndex *
get_index (GbReferenceMenu *self)
{
  return gb_document_get_index (gb_inspection_get_document (self->inspection));
}

static void
list_choices (GbReferenceMenu *self)
{
  g_autoptr (GArray) choices = gb_slot_list_choices (
    get_slot (self), get_index (self), gtk_editable_get_text (self->search), MAX_CHOICES + 1);
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->choices, 0)) != NULL)
    gtk_list_box_remove (self->choices, GTK_WIDGET (old));
  for (guint i = 0; i < MIN (choices->len, MAX_CHOICES); i++) {
    const GbChoice *choice = &g_array_index (choices, GbChoice, i);
    GtkWidget *caption = gb_caption_new (choice->label, choice->note);

    g_object_set_data_full (G_OBJECT (caption), "text", g_strdup (choice->text), g_free);
    gtk_list_box_append (self->choices, caption);
    gb_control_set_name (gtk_widget_get_parent (caption), choice->label, choice->note);
  }
  gtk_widget_set_visible (self->more, choices->len > MAX_CHOICES);
}

static void
on_opened (GbReferenceMenu *self)
{
  gtk_editable_set_text (self->search, "");
  list_choices (self);
}

static void
on_row_activated (GbReferenceMenu *self, GtkListBoxRow *row)
{
  g_autofree char *text =
    g_strdup (g_object_get_data (G_OBJECT (gtk_list_box_row_get_child (row)), "text"));

  gtk_popover_popdown (self->popover);
  g_signal_emit (self, chosen_signal, 0, text);
}

static void
on_search_activated (GbReferenceMenu *self)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->choices, 0);

  if (first != NULL && *gtk_editable_get_text (self->search) != '\0')
    on_row_activated (self, first);
}

static void
gb_reference_menu_finalize (GObject *object)
{
  g_object_unref (GB_REFERENCE_MENU (object)->inspection);

  G_OBJECT_CLASS (gb_reference_menu_parent_class)->finalize (object);
}

static void
gb_reference_menu_class_init (GbReferenceMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_reference_menu_finalize;
  chosen_signal = g_signal_new ("chosen", GB_TYPE_REFERENCE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/reference-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, GbReferenceMenu, label);
  gtk_widget_class_bind_template_child (widget_class, GbReferenceMenu, popover);
  gtk_widget_class_bind_template_child (widget_class, GbReferenceMenu, search);
  gtk_widget_class_bind_template_child (widget_class, GbReferenceMenu, choices);
  gtk_widget_class_bind_template_child (widget_class, GbReferenceMenu, more);
  gtk_widget_class_bind_template_callback (widget_class, list_choices);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
gb_reference_menu_init (GbReferenceMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_reference_menu_new (GbInspection *inspection, const GbProperty *property)
{
  GbReferenceMenu *self = g_object_new (GB_TYPE_REFERENCE_MENU, NULL);

  self->inspection = g_object_ref (inspection);
  self->property = property;
  return GTK_WIDGET (self);
}

void
gb_reference_menu_show (GbReferenceMenu *self, const char *text)
{
  const char *styles[] = { gb_reference_is_empty (text) ? "dim-label" : NULL, NULL };

  gtk_label_set_text (self->label, text != NULL
                                     ? gb_slot_get_label (get_slot (self), get_index (self), text)
                                     : _ ("Mixed"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->label), styles);
}
