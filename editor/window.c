#include "window-private.h"

#include "playback/playback.h"

#include "command.h"
#include "kinds/kinds.h"
#include "menus.h"
#include "widgets/options.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GbEditorWindow, gb_editor_window, ADW_TYPE_APPLICATION_WINDOW)

void
gb_editor_window_update_title (GbEditorWindow *self)
{
  g_autofree char *name =
    self->path != NULL ? g_filename_display_basename (self->path) : g_strdup (_ ("Untitled"));
  g_autofree char *title =
    g_strconcat (gb_document_is_modified (self->bench.document) ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (
    self->title, gb_board_get_settings (gb_document_get_board (self->bench.document))->name);
}

/* Enters a half-typed value and takes back a half-done drag. */
static void
settle (GbWorkbench *bench)
{
  gb_workbench_focus_board (bench);
  gb_toolbox_cancel (bench->toolbox);
}

static void
drop_panes (GbEditorWindow *self, GbBenchChange change)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gb_side_pane_drop_pages (self->start_pane, change);
  adw_bin_set_child (self->end_pane, NULL);
}

static void
attach_areas (GbEditorWindow *self, GbBenchChange change)
{
  GbWorkbench *bench = &self->bench;
  gboolean playing = bench->play_view != NULL;

  adw_bin_set_child (self->play_page, GTK_WIDGET (bench->play_view));
  adw_bin_set_child (self->build_page, GTK_WIDGET (bench->canvas));
  gtk_stack_set_visible_child (self->stage,
                               GTK_WIDGET (playing ? self->play_page : self->build_page));
  adw_button_content_set_label (self->mode_label, playing ? _ ("Build") : _ ("Play"));
  adw_button_content_set_icon_name (self->mode_label, playing ? "document-edit-symbolic"
                                                              : "media-playback-start-symbolic");
  for (const GbEditorArea *const *area = gb_areas; *area != NULL; area++)
    if ((*area)->attach != NULL)
      (*area)->attach (bench, change);
  gb_side_pane_follow_mode (self->start_pane, bench);
  gb_workbench_focus_board (bench);
  gb_workbench_update_commands (bench);
}

void
gb_workbench_set_playing (GbWorkbench *bench, gboolean playing)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);
  GbBenchChange change = playing ? GB_ENTERED_PLAY : GB_LEFT_PLAY;

  if (playing == (bench->play_view != NULL))
    return;
  settle (bench);
  drop_panes (self, change);
  bench->play_view =
    playing ? gb_playback_new_view (gb_document_get_board (bench->document)) : NULL;
  if (playing)
    gb_board_view_copy_zoom (GB_BOARD_VIEW (bench->play_view), GB_BOARD_VIEW (bench->canvas));
  attach_areas (self, change);
}

/* What shows the board goes before its document does. */
static void
drop_board (GbEditorWindow *self)
{
  GbWorkbench *bench = &self->bench;
  g_autoptr (GbDocument) document = g_steal_pointer (&bench->document);
  g_autoptr (GbToolbox) toolbox = g_steal_pointer (&bench->toolbox);

  if (document == NULL)
    return;
  g_signal_handlers_disconnect_by_data (document, self);
  g_signal_handlers_disconnect_by_data (toolbox, self);
  drop_panes (self, GB_OPENED_BOARD);
  adw_bin_set_child (self->play_page, NULL);
  adw_bin_set_child (self->build_page, NULL);
  bench->play_view = NULL;
  bench->canvas = NULL;
}

static void
update_commands (GbEditorWindow *self)
{
  gb_workbench_update_commands (&self->bench);
}

/* Everything that shows or edits a board is made anew, so none of it can outlive its board. */
void
gb_editor_window_set_board (GbEditorWindow *self, const GbBoard *board)
{
  GbWorkbench *bench = &self->bench;

  drop_board (self);
  bench->document = gb_document_new (board);
  bench->toolbox = gb_toolbox_new (bench->document);
  bench->canvas = gb_canvas_new (bench->toolbox);

  g_signal_connect_swapped (bench->document, "changed", G_CALLBACK (gb_editor_window_update_title),
                            self);
  g_signal_connect_swapped (bench->document, "history-changed",
                            G_CALLBACK (gb_editor_window_update_title), self);
  g_signal_connect_swapped (bench->document, "history-changed", G_CALLBACK (update_commands), self);
  g_signal_connect_swapped (bench->document, "selection-changed", G_CALLBACK (update_commands),
                            self);
  g_signal_connect_swapped (bench->toolbox, "notify", G_CALLBACK (update_commands), self);
  gb_editor_window_update_title (self);
  attach_areas (self, GB_OPENED_BOARD);
}

static gboolean
gb_editor_window_close_request (GtkWindow *window)
{
  settle (&GB_EDITOR_WINDOW (window)->bench);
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

  g_type_ensure (GB_TYPE_SIDE_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/editor-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, mode_label);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, start_pane);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, build_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, end_pane);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, header);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, mode_button);
}

static void
pack_button (GbEditorWindow *self, const char *command, const char *icon)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gb_command_bind_button (command, button);
  adw_header_bar_pack_start (self->header, button);
}

static void
gb_editor_window_init (GbEditorWindow *self)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GMenuModel) menu = gb_main_menu_new ();

  self->bench.window = GTK_WINDOW (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gb_options_size_window (GTK_WINDOW (self), "editor-size");
  gb_commands_install (&self->bench);
  gtk_menu_button_set_menu_model (self->menu_button, menu);
  gb_command_bind_button ("switch-mode", self->mode_button);
  pack_button (self, "open", "document-open-symbolic");
  pack_button (self, "save", "document-save-symbolic");
  pack_button (self, "undo", "edit-undo-symbolic");
  pack_button (self, "redo", "edit-redo-symbolic");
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
  return self->bench.document;
}
