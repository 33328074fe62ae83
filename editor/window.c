#include "window-private.h"

#include "kinds/kinds.h"
#include "panels/palette.h"
#include "panels/property-table.h"
#include "playback/watch.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GbEditorWindow, gb_editor_window, ADW_TYPE_APPLICATION_WINDOW)

void
gb_editor_window_update_title (GbEditorWindow *self)
{
  g_autofree char *name =
    self->path != NULL ? g_filename_display_basename (self->path) : g_strdup (_ ("Untitled"));
  g_autofree char *title =
    g_strconcat (gb_document_is_modified (self->document) ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (
    self->title, gb_board_get_settings (gb_document_get_board (self->document))->name);
}

void
gb_editor_window_focus_board (GbEditorWindow *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->stage))));
}

void
gb_editor_window_settle (GbEditorWindow *self)
{
  gb_editor_window_focus_board (self);
  gb_toolbox_cancel (self->toolbox);
}

static void
show_mode (GbEditorWindow *self)
{
  gboolean playing = self->play_view != NULL;
  GbSubject *subject =
    playing ? GB_SUBJECT (gb_play_view_get_game (self->play_view)) : GB_SUBJECT (self->document);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_bin_set_child (self->sidebar, gb_property_table_new (self->document, subject));
  adw_bin_set_child (self->build_page, GTK_WIDGET (self->canvas));
  adw_bin_set_child (self->play_page, GTK_WIDGET (self->play_view));
  gtk_stack_set_visible_child (self->stage,
                               GTK_WIDGET (playing ? self->play_page : self->build_page));
  gb_editor_window_focus_board (self);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), !playing);
  adw_button_content_set_label (self->mode_label, playing ? _ ("Build") : _ ("Play"));
  adw_button_content_set_icon_name (self->mode_label, playing ? "document-edit-symbolic"
                                                              : "media-playback-start-symbolic");
  gb_editor_window_update_actions (self);
}

void
gb_editor_window_set_playing (GbEditorWindow *self, gboolean playing)
{
  gb_editor_window_settle (self);
  if (playing) {
    self->play_view = gb_play_view_new (gb_document_get_board (self->document));
    gb_board_view_copy_zoom (GB_BOARD_VIEW (self->play_view), GB_BOARD_VIEW (self->canvas));
    gb_watch_attach (self->play_view, self->document);
  } else {
    self->play_view = NULL;
  }
  show_mode (self);
}

static void
drop_board (GbEditorWindow *self)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  self->play_view = NULL;
  g_clear_object (&self->toolbox);
  g_clear_object (&self->document);
}

/* Everything that shows or edits a board is made anew, so none of it can outlive its board. */
void
gb_editor_window_set_board (GbEditorWindow *self, const GbBoard *board)
{
  g_autoptr (GPropertyAction) tool = NULL;

  drop_board (self);
  self->document = gb_document_new (board);
  self->toolbox = gb_toolbox_new (self->document);
  self->canvas = gb_canvas_new (self->toolbox);
  tool = g_property_action_new ("tool", self->toolbox, "tool");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (tool));

  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (gb_editor_window_update_title),
                            self);
  g_signal_connect_swapped (self->document, "history-changed",
                            G_CALLBACK (gb_editor_window_update_title), self);
  g_signal_connect_swapped (self->document, "history-changed",
                            G_CALLBACK (gb_editor_window_update_actions), self);
  g_signal_connect_swapped (self->document, "selection-changed",
                            G_CALLBACK (gb_editor_window_update_actions), self);
  gb_editor_window_update_title (self);
  show_mode (self);
}

static gboolean
gb_editor_window_close_request (GtkWindow *window)
{
  gb_editor_window_settle (GB_EDITOR_WINDOW (window));
  gb_editor_window_ask_close (GB_EDITOR_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
gb_editor_window_dispose (GObject *object)
{
  drop_board (GB_EDITOR_WINDOW (object));
  g_clear_pointer (&GB_EDITOR_WINDOW (object)->path, g_free);

  G_OBJECT_CLASS (gb_editor_window_parent_class)->dispose (object);
}

static void
gb_editor_window_class_init (GbEditorWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_editor_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = gb_editor_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/editor-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, mode_label);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, build_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, sidebar);
}

static void
gb_editor_window_init (GbEditorWindow *self)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_scrolled_window_set_child (self->palette, gb_palette_new ());
  gb_editor_window_add_actions (self);
  gb_editor_window_set_board (self, empty);
}

GbEditorWindow *
gb_editor_window_new (GtkApplication *application)
{
  return g_object_new (GB_TYPE_EDITOR_WINDOW, "application", application, NULL);
}

GbDocument *
gb_editor_window_get_document (GbEditorWindow *self)
{
  return self->document;
}
