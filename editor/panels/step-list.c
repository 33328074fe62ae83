#include "panels/step-list.h"

#include "panels/labels.h"
#include "panels/step-drag.h"
#include "panels/value-row.h"
#include "widgets/naming.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A list can have thousands of steps, and selecting it must stay quick. */
#define ROWS_AT_A_TIME 50

struct _GbStepList {
  GtkBox parent;

  GtkBox *rows;
  GtkWidget *form; /* follows the row of the open step */
  AdwBin *values;
  GtkWidget *show_more;
  GtkLabel *reason;
  GtkPopover *type_menu;
  GtkListBox *types;

  GbDocument *document;
  GbId list;
  GPtrArray *step_rows;
  guint max_rows;
  guint open;                  /* or GB_STEP_NONE */
  const GbSchema *open_schema; /* that the values were made for */
};

G_DEFINE_FINAL_TYPE (GbStepList, gb_step_list, GTK_TYPE_BOX)

static const char *const move_actions[] = {
  [GB_STEP_MOVE_UP] = "steps.up",
  [GB_STEP_MOVE_DOWN] = "steps.down",
  [GB_STEP_MOVE_IN] = "steps.nest",
  [GB_STEP_MOVE_OUT] = "steps.unnest",
  NULL,
};

static void
make_values (GbStepList *self, const GbSchema *schema)
{
  GtkWidget *values = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_autoptr (GbInspection) inspection = gb_inspection_new (self->document, self->list, self->open);

  gb_value_rows_append (GTK_BOX (values), inspection, schema);
  adw_bin_set_child (self->values, values);
  self->open_schema = schema;
}

static void
show_form (GbStepList *self, const GbSteps *steps)
{
  gtk_widget_set_visible (self->form, self->open != GB_STEP_NONE);
  if (self->open == GB_STEP_NONE)
    return;
  gtk_box_reorder_child_after (self->rows, self->form, self->step_rows->pdata[self->open]);
  if (self->open_schema != steps->at[self->open]->record.schema)
    make_values (self, steps->at[self->open]->record.schema);
  for (GbStepMove move = 0; move_actions[move] != NULL; move++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), move_actions[move],
                                   gb_steps_can_move (steps, self->open, move));
}

/* Rows are kept and filled anew, so that the focus and the scroll position stay where they are. */
static void
set_row_count (GbStepList *self, guint count)
{
  GPtrArray *rows = self->step_rows;

  while (rows->len > count)
    gtk_box_remove (self->rows, g_ptr_array_remove_index (rows, rows->len - 1));
  while (rows->len < count) {
    GtkWidget *row =
      g_object_new (GB_TYPE_STEP_ROW, "action-target", g_variant_new_uint32 (rows->len),
                    "action-name", "steps.open", NULL);

    gtk_box_insert_child_after (self->rows, row, rows->len > 0 ? rows->pdata[rows->len - 1] : NULL);
    g_ptr_array_add (rows, row);
  }
}

static void
refresh (GbStepList *self)
{
  const GbIndex *index = gb_document_get_index (self->document);
  const GbActionList *list = gb_record_as_action_list (gb_board_get (index->board, self->list));

  if (list == NULL)
    return;
  if (self->open >= list->steps->len)
    self->open = GB_STEP_NONE;
  else
    self->max_rows = MAX (self->max_rows, self->open + 1);
  set_row_count (self, MIN (list->steps->len, self->max_rows));
  for (guint i = 0; i < self->step_rows->len; i++)
    gb_step_row_show (self->step_rows->pdata[i], index, list, i, i == self->open);
  gtk_widget_set_visible (self->show_more, list->steps->len > self->max_rows);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), FALSE);
  show_form (self, list->steps);
}

static void
open_step (GbStepList *self, guint step, const GError *refusal)
{
  self->open = step;
  self->open_schema = NULL;
  refresh (self);
  if (refusal == NULL)
    return;
  gtk_label_set_text (self->reason, refusal->message);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), TRUE);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbStepList *self = GB_STEP_LIST (widget);
  guint step = g_variant_get_uint32 (parameter);

  open_step (self, step == self->open ? GB_STEP_NONE : step, NULL);
}

static void
on_type_activated (GbStepList *self, GtkListBoxRow *row)
{
  g_autoptr (GError) error = NULL;
  guint step = self->open;

  gtk_popover_popdown (self->type_menu);
  gb_document_add_step (self->document, self->list, (GbStepType) gtk_list_box_row_get_index (row),
                        &step, &error);
  open_step (self, step, error);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbStepList *self = GB_STEP_LIST (widget);
  g_autoptr (GError) error = NULL;
  guint step = self->open;
  GbStepMove move = 0;

  while (!g_str_equal (move_actions[move], action))
    move++;
  gb_document_move_step (self->document, self->list, move, &step, &error);
  open_step (self, step, error);
}

static void
on_dropped (GtkWidget *widget, guint step, guint before, int depth)
{
  GbStepList *self = GB_STEP_LIST (widget);
  g_autoptr (GError) error = NULL;
  gboolean was_open = step == self->open;

  gb_document_move_step_to (self->document, self->list, &step, before, depth, &error);
  open_step (self, was_open ? step : GB_STEP_NONE, error);
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbStepList *self = GB_STEP_LIST (widget);
  g_autoptr (GError) error = NULL;

  gb_document_remove_step (self->document, self->list, self->open, &error);
  open_step (self, GB_STEP_NONE, error);
}

static void
on_show_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GB_STEP_LIST (widget)->max_rows *= 2;
  refresh (GB_STEP_LIST (widget));
}

static void
gb_step_list_finalize (GObject *object)
{
  g_ptr_array_unref (GB_STEP_LIST (object)->step_rows);
  g_object_unref (GB_STEP_LIST (object)->document);

  G_OBJECT_CLASS (gb_step_list_parent_class)->finalize (object);
}

static void
gb_step_list_class_init (GbStepListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_step_list_finalize;

  gtk_widget_class_install_action (widget_class, "steps.open", "u", on_open);
  gtk_widget_class_install_action (widget_class, "steps.remove", NULL, on_remove);
  gtk_widget_class_install_action (widget_class, "steps.show-more", NULL, on_show_more);
  for (GbStepMove move = 0; move_actions[move] != NULL; move++)
    gtk_widget_class_install_action (widget_class, move_actions[move], NULL, on_move);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/step-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GbStepList, rows);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, form);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, values);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, show_more);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, reason);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, type_menu);
  gtk_widget_class_bind_template_child (widget_class, GbStepList, types);
  gtk_widget_class_bind_template_callback (widget_class, on_type_activated);
}

static GtkWidget *
new_commands (void)
{
  GtkWidget *commands = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, NULL);
  const struct {
    const char *icon, *label, *action;
  } buttons[] = {
    { "go-up-symbolic", _ ("Move Up"), move_actions[GB_STEP_MOVE_UP] },
    { "go-down-symbolic", _ ("Move Down"), move_actions[GB_STEP_MOVE_DOWN] },
    { "format-indent-less-symbolic", _ ("Unnest"), move_actions[GB_STEP_MOVE_OUT] },
    { "format-indent-more-symbolic", _ ("Nest in the Repeat or Together Beside It"),
      move_actions[GB_STEP_MOVE_IN] },
    { "user-trash-symbolic", _ ("Remove Step"), "steps.remove" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (GTK_BOX (commands),
                    gb_icon_button_new (buttons[i].icon, buttons[i].label, buttons[i].action));
  return commands;
}

static void
gb_step_list_init (GbStepList *self)
{
  self->step_rows = g_ptr_array_new ();
  self->max_rows = ROWS_AT_A_TIME;
  self->open = GB_STEP_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self->form), new_commands ());
  gb_step_drag_attach (GTK_WIDGET (self), GTK_WIDGET (self->rows), on_dropped);
  for (const GbSchema *schema = gb_step_schemas; schema < gb_step_schemas + GB_N_STEP_TYPES;
       schema++) {
    GtkWidget *entry = gb_caption_new (_ (schema->label), _ (schema->help));

    gtk_widget_set_name (entry, schema->tag);
    gtk_list_box_append (self->types, entry);
    gb_control_set_name (gtk_widget_get_parent (entry), _ (schema->label), _ (schema->help));
  }
}

GtkWidget *
gb_step_list_new (GbDocument *document, GbId list)
{
  GbStepList *self = g_object_new (GB_TYPE_STEP_LIST, NULL);

  self->document = g_object_ref (document);
  self->list = list;
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
