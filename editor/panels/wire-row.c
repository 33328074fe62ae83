#include "panels/wire-row.h"

#include "edit/commands.h"
#include "panels/source-name.h"
#include "panels/term-menu.h"
#include "panels/value-row.h"
#include "tools/wire-words.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

struct _GbWireRow {
  GtkGrid parent;

  GtkLabel *source, *target;
  GtkLabel *note, *reason;
  GtkToggleButton *opener;
  GtkBox *values;
  GtkDropDown *event, *action;

  GbDocument *document;
  GbId id;
  gboolean showing; /* the menus are being set by us, not by the user */
};

G_DEFINE_FINAL_TYPE (GbWireRow, gb_wire_row, GTK_TYPE_GRID)

static const GbWire *
get_wire (GbWireRow *self)
{
  return gb_record_as_wire (gb_board_get (gb_document_get_board (self->document), self->id));
}

static const GbGizmo *
get_gizmo (GbWireRow *self, GbId id)
{
  return gb_board_get_gizmo (gb_document_get_board (self->document), id);
}

static void
refresh (GbWireRow *self)
{
  const GbWire *wire = get_wire (self);
  const GbBoard *board = gb_document_get_board (self->document);
  g_autofree char *source = NULL, *note = NULL;
  const char *fields;

  if (wire == NULL)
    return;
  source = gb_source_dup_name (wire->source, board);
  gtk_label_set_label (self->source, source);
  gtk_label_set_label (self->target, get_gizmo (self, wire->target)->name);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), FALSE);
  note = gb_wire_describe (board, wire);
  gtk_label_set_label (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note),
                          *note != '\0' && !gtk_toggle_button_get_active (self->opener));
  fields = gb_wire_get_action (board, wire)->takes_value ? _ ("Value and Delay") : _ ("Delay");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->opener), fields);
  gb_control_set_name (GTK_WIDGET (self->opener), fields, NULL);

  self->showing = TRUE;
  gtk_drop_down_set_selected (self->event, wire->source.event);
  gtk_drop_down_set_selected (self->action, wire->action);
  self->showing = FALSE;
}

static void
on_chosen (GbWireRow *self)
{
  g_autoptr (GError) error = NULL;

  if (self->showing
      || gb_document_rewire (self->document, self->id, gtk_drop_down_get_selected (self->event),
                             gtk_drop_down_get_selected (self->action), &error))
    return;
  refresh (self);
  gtk_label_set_label (self->reason, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), TRUE);
}

/* The fields are made only when they are wanted, since a gizmo may list many wires. */
static void
on_opener_toggled (GbWireRow *self)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (self->values)) == NULL) {
    g_autoptr (GbInspection) inspection =
      gb_inspection_new (self->document, self->id, GB_STEP_NONE);

    gb_value_rows_append (self->values, inspection, get_wire (self)->record.schema);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->values), gtk_toggle_button_get_active (self->opener));
  refresh (self);
}

static void
on_remove_clicked (GbWireRow *self)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (self->id);

  gb_document_delete (self->document, ids, NULL);
}

static GtkDropDown *
attach_menu (GbWireRow *self, GtkLabel *subject, const GbTerm *terms, const char *name)
{
  GtkWidget *menu = gb_term_menu_new (terms);
  gboolean has_choice = terms[1].key != NULL;

  g_object_set (menu, "show-arrow", has_choice, "can-target", has_choice, "can-focus", has_choice,
                "halign", GTK_ALIGN_END, NULL);
  if (!has_choice)
    gtk_widget_add_css_class (menu, "no-choice");
  gb_control_set_name (menu, name, NULL);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (subject))), menu);
  g_signal_connect_swapped (menu, "notify::selected", G_CALLBACK (on_chosen), self);
  return GTK_DROP_DOWN (menu);
}

static void
gb_wire_row_finalize (GObject *object)
{
  g_object_unref (GB_WIRE_ROW (object)->document);

  G_OBJECT_CLASS (gb_wire_row_parent_class)->finalize (object);
}

static void
gb_wire_row_class_init (GbWireRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_wire_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/wire-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, source);
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, target);
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, reason);
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, note);
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, opener);
  gtk_widget_class_bind_template_child (widget_class, GbWireRow, values);
  gtk_widget_class_bind_template_callback (widget_class, on_opener_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
gb_wire_row_init (GbWireRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_wire_row_new (GbDocument *document, GbId wire, gboolean open)
{
  GbWireRow *self = g_object_new (GB_TYPE_WIRE_ROW, NULL);
  GbSource source;

  self->document = g_object_ref (document);
  self->id = wire;
  source = get_wire (self)->source;
  if (gb_source_is_key (source))
    gtk_widget_add_css_class (GTK_WIDGET (self->source), "key-cap");
  self->event =
    attach_menu (self, self->source,
                 gb_source_get_events (source, gb_document_get_board (document)), _ ("Event"));
  self->action = attach_menu (
    self, self->target, gb_gizmo_get_kind (get_gizmo (self, get_wire (self)->target))->actions,
    _ ("Action"));
  gtk_widget_set_name (GTK_WIDGET (self->action), "wire-action");

  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_toggle_button_set_active (self->opener, open);
  gtk_widget_set_visible (GTK_WIDGET (self->opener), !open);
  refresh (self);
  return GTK_WIDGET (self);
}
