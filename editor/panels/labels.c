#include "panels/labels.h"

#include "widgets/naming.h"

GtkWidget *
gb_paragraph_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
gb_caption_new (const char *name, const char *note)
{
  GtkWidget *caption = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  const char *styles[] = { "note", NULL };

  gtk_box_append (GTK_BOX (caption),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0,
                                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 12,
                                "max-width-chars", 50, NULL));
  gtk_box_append (GTK_BOX (caption),
                  g_object_new (GTK_TYPE_LABEL, "label", note, "css-classes", styles, NULL));
  return caption;
}

GtkWidget *
gb_icon_button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label, "has-frame", FALSE,
                  "valign", GTK_ALIGN_CENTER, "name", action, "action-name", action, NULL);

  gb_control_set_name (button, label, NULL);
  return button;
}

GtkBox *
gb_rows_new (void)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (rows, "rows");
  return GTK_BOX (rows);
}
