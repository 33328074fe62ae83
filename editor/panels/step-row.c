#include "panels/step-row.h"

#include "edit/step-summary.h"
#include "model/referents.h"
#include "panels/labels.h"

#include <glib/gi18n.h>

#define INDENT_PIXELS 14

/* Deeper steps would have no room left for their words. */
#define MAX_INDENTS 8

struct _GbStepRow {
  GtkButton parent;

  GtkWidget *type, *summary, *fault;
  const GbStep *step; /* a reference */
  guint index;
};

G_DEFINE_FINAL_TYPE (GbStepRow, gb_step_row, GTK_TYPE_BUTTON)

static void
gb_step_row_finalize (GObject *object)
{
  gb_record_unref ((const GbRecord *) GB_STEP_ROW (object)->step);

  G_OBJECT_CLASS (gb_step_row_parent_class)->finalize (object);
}

static void
gb_step_row_class_init (GbStepRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_step_row_finalize;
}

static void
gb_step_row_init (GbStepRow *self)
{
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  self->type = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_BASELINE, NULL);
  gtk_widget_add_css_class (self->type, "step-type");
  self->summary = gb_paragraph_new ("", "summary");
  g_object_set (self->summary, "hexpand", TRUE, "valign", GTK_ALIGN_BASELINE, "lines", 2,
                "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->fault = gb_paragraph_new ("", "fault");
  gtk_widget_set_name (self->fault, "fault");
  gtk_grid_attach (grid, self->type, 0, 0, 1, 1);
  gtk_grid_attach (grid, self->summary, 1, 0, 1, 1);
  gtk_grid_attach (grid, self->fault, 0, 1, 2, 1);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (grid));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->type, self->summary, NULL,
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->fault, NULL, -1);
}

void
gb_step_row_show (GbStepRow *self, const GbIndex *index, const GbActionList *list, guint step,
                  gboolean is_open)
{
  const GbStep *shown = list->steps->at[step];
  const char *styles[] = { "flat", "step", is_open ? "open" : NULL, NULL };
  g_autofree char *summary = gb_step_summarize (index, list->gizmo.record.id, step);
  g_autoptr (GError) fault = NULL;

  gb_record_unref ((const GbRecord *) self->step);
  self->step = (const GbStep *) gb_record_ref (&shown->record);
  self->index = step;
  gb_step_check (shown, list, index->names, &fault);
  gtk_widget_set_css_classes (GTK_WIDGET (self), styles);
  gtk_widget_set_margin_start (gtk_button_get_child (GTK_BUTTON (self)),
                               MIN (shown->depth, MAX_INDENTS) * INDENT_PIXELS);
  gtk_label_set_text (GTK_LABEL (self->type), _ (shown->record.schema->label));
  gtk_label_set_text (GTK_LABEL (self->summary), summary);
  gtk_label_set_text (GTK_LABEL (self->fault), fault != NULL ? fault->message : "");
  gtk_widget_set_visible (self->fault, fault != NULL);
}

const GbStep *
gb_step_row_get_step (GbStepRow *self)
{
  return self->step;
}

guint
gb_step_row_get_index (GbStepRow *self)
{
  return self->index;
}
