#include "panels/series-menu.h"

#include "geometry/shape.h"
#include "model/input.h"
#include "model/value.h"

#include <glib/gi18n.h>

struct _GbSeriesMenu {
  AdwBin parent;

  GtkMenuButton *button;
  GtkLabel *help, *reason;
  GtkTextBuffer *text;

  const GbProperty *property;
  const GbRecord *record;
};

G_DEFINE_FINAL_TYPE (GbSeriesMenu, gb_series_menu, ADW_TYPE_BIN)

static guint entered_signal;

static char *
summarize (const GbRecord *record, const GbProperty *property)
{
  gconstpointer series = gb_record_get_owned (record, property);
  guint count;

  if (property->type == GB_VALUE_PATH) {
    count = ((const GbPath *) series)->n_vertices;
    return g_strdup_printf (ngettext ("%u point", "%u points", count), count);
  }
  count = ((const GbInputs *) series)->len;
  return g_strdup_printf (ngettext ("%u input", "%u inputs", count), count);
}

static void
on_opened (GbSeriesMenu *self)
{
  gboolean is_path = self->property->type == GB_VALUE_PATH;
  g_autofree char *text = gb_value_to_string (self->record, self->property);
  g_auto (GStrv) items = g_strsplit (text, is_path ? ", " : " ", -1);
  g_autofree char *lines = g_strjoinv (is_path ? ",\n" : "\n", items);
  GtkTextIter start;

  gtk_text_buffer_set_text (self->text, lines, -1);
  gtk_text_buffer_get_start_iter (self->text, &start);
  gtk_text_buffer_place_cursor (self->text, &start);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), FALSE);
}

/* The popover stays open over a slip, so that the rest of the typing is not lost. */
static void
on_apply (GbSeriesMenu *self)
{
  g_autoptr (GbRecord) trial = gb_record_copy (self->record);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_object_get (self->text, "text", &text, NULL);
  if (!gb_value_parse (trial, self->property, g_strstrip (g_strdelimit (text, "\n", ' ')),
                       &error)) {
    gtk_label_set_text (self->reason, error->message);
    gtk_widget_set_visible (GTK_WIDGET (self->reason), TRUE);
    return;
  }
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, entered_signal, 0, text);
}

static void
gb_series_menu_finalize (GObject *object)
{
  gb_record_unref (GB_SERIES_MENU (object)->record);

  G_OBJECT_CLASS (gb_series_menu_parent_class)->finalize (object);
}

static void
gb_series_menu_class_init (GbSeriesMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_series_menu_finalize;
  entered_signal = g_signal_new ("entered", GB_TYPE_SERIES_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/series-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, GbSeriesMenu, button);
  gtk_widget_class_bind_template_child (widget_class, GbSeriesMenu, help);
  gtk_widget_class_bind_template_child (widget_class, GbSeriesMenu, reason);
  gtk_widget_class_bind_template_child (widget_class, GbSeriesMenu, text);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
gb_series_menu_init (GbSeriesMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_series_menu_new (const GbProperty *property)
{
  GbSeriesMenu *self = g_object_new (GB_TYPE_SERIES_MENU, NULL);

  self->property = property;
  gtk_label_set_text (self->help, _ (property->help));
  return GTK_WIDGET (self);
}

void
gb_series_menu_show (GbSeriesMenu *self, const GbRecord *record)
{
  g_autofree char *summary = summarize (record, self->property);

  gb_record_ref (record);
  gb_record_unref (self->record);
  self->record = record;
  gtk_menu_button_set_label (self->button, summary);
}
