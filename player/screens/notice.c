#include "screens/notice.h"

struct _GbNoticeScreen {
  GbScreen parent;

  GtkLabel *heading, *text;
};

G_DEFINE_FINAL_TYPE (GbNoticeScreen, gb_notice_screen, GB_TYPE_SCREEN)

static void
gb_notice_screen_class_init (GbNoticeScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/notice-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbNoticeScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, GbNoticeScreen, text);
}

static void
gb_notice_screen_init (GbNoticeScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbScreen *
gb_notice_screen_new (const char *heading, const char *text)
{
  GbNoticeScreen *self = g_object_new (GB_TYPE_NOTICE_SCREEN, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, valid);
  return GB_SCREEN (self);
}
