#include "window-private.h"

#include "command-search.h"
#include "command.h"
#include "desktop/settings.h"
#include "files/loading.h"
#include "files/saving.h"
#include "kinds/kinds.h"
#include "menus.h"
#include "widgets/naming.h"
#include "widgets/options.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GbEditorWindow, gb_editor_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (GbEditorWindow *self)
{
  g_autofree char *name = gb_origin_dup_name (gb_board_file_get_origin (self->file));
  g_autofree char *title =
    g_strconcat (gb_document_is_modified (self->bench.document) ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (
    self->title, gb_board_get_settings (gb_document_get_board (self->bench.document))->name);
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
  adw_button_content_set_label (self->mode_label,
                                playing ? C_ ("mode", "Build") : C_ ("mode", "Play"));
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
gb_workbench_enter_play (GbWorkbench *bench, GbPlayView *view)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  g_return_if_fail (bench->play_view == NULL);

  drop_panes (self, GB_ENTERED_PLAY);
  bench->play_view = view;
  gb_board_view_copy_zoom (GB_BOARD_VIEW (view), GB_BOARD_VIEW (bench->canvas));
  attach_areas (self, GB_ENTERED_PLAY);
}

void
gb_workbench_leave_play (GbWorkbench *bench)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (bench->window);

  if (bench->play_view == NULL)
    return;
  gb_workbench_settle (bench);
  drop_panes (self, GB_LEFT_PLAY);
  bench->play_view = NULL;
  attach_areas (self, GB_LEFT_PLAY);
}

static void
forget_notice (GbEditorWindow *self)
{
  g_signal_handlers_disconnect_by_data (self->notice, self);
  g_clear_object (&self->notice);
}

void
gb_editor_window_set_notice (GbEditorWindow *self, AdwToast *toast)
{
  if (self->notice != NULL)
    adw_toast_dismiss (self->notice);
  if (g_set_object (&self->notice, toast) && toast != NULL)
    g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (forget_notice), self);
}

/* One that stayed open would go on editing or describing a board that has gone. */
static void
close_dialogs (GbEditorWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_autolist (GtkWindow) ours = NULL;

  for (GList *each = windows; each != NULL; each = each->next)
    if (ADW_IS_WINDOW (each->data)
        && gtk_window_get_transient_for (each->data) == GTK_WINDOW (self))
      ours = g_list_prepend (ours, g_object_ref (each->data));
  for (GList *each = ours; each != NULL; each = each->next)
    gtk_window_destroy (each->data);
}

/* Each is an action too, which holds the toolbox. GTK may keep a window's actions after it has
 * gone. */
static const char *const toolbox_properties[] = { "tool", "snap-step" };

static void
add_toolbox_actions (GbEditorWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (toolbox_properties); i++) {
    g_autoptr (GPropertyAction) action =
      g_property_action_new (toolbox_properties[i], self->bench.toolbox, toolbox_properties[i]);

    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

/* What shows the board goes before its document does. */
static void
drop_board (GbEditorWindow *self)
{
  GbWorkbench *bench = &self->bench;
  GbDocument *document = g_steal_pointer (&bench->document);
  g_autoptr (GbToolbox) toolbox = g_steal_pointer (&bench->toolbox);

  if (document == NULL)
    return;
  g_signal_handlers_disconnect_by_data (document, self);
  g_signal_handlers_disconnect_by_data (toolbox, self);
  g_signal_handlers_disconnect_by_data (self->file, self);
  g_signal_handlers_disconnect_by_data (gb_board_file_get_autosave (self->file), self);
  gb_loading_cancel (self);
  gb_editor_window_set_notice (self, NULL);
  close_dialogs (self);
  drop_panes (self, GB_OPENED_BOARD);
  adw_bin_set_child (self->play_page, NULL);
  adw_bin_set_child (self->build_page, NULL);
  bench->play_view = NULL;
  bench->canvas = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (toolbox_properties); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), toolbox_properties[i]);
  g_clear_object (&self->file);
}

static void
update_commands (GbEditorWindow *self)
{
  gb_workbench_update_commands (&self->bench);
}

/* Everything that shows or edits a board is made anew, so none of it can outlive its board. */
void
gb_editor_window_set_file (GbEditorWindow *self, GbBoardFile *file)
{
  GbWorkbench *bench = &self->bench;

  if (self->file != NULL)
    gb_autosave_discard (gb_board_file_get_autosave (self->file));
  drop_board (self);
  self->file = g_object_ref (file);
  bench->document = gb_board_file_get_document (file);
  bench->toolbox = gb_toolbox_new (bench->document);
  bench->canvas = gb_canvas_new (bench->toolbox);
  add_toolbox_actions (self);

  g_signal_connect_swapped (bench->document, "changed", G_CALLBACK (update_title), self);
  g_signal_connect_swapped (bench->document, "history-changed", G_CALLBACK (update_title), self);
  g_signal_connect_swapped (bench->document, "history-changed", G_CALLBACK (update_commands), self);
  g_signal_connect_swapped (bench->document, "selection-changed", G_CALLBACK (update_commands),
                            self);
  g_signal_connect_swapped (bench->toolbox, "notify", G_CALLBACK (update_commands), self);
  update_title (self);
  attach_areas (self, GB_OPENED_BOARD);
}

static void
close_for_good (GbEditorWindow *self, const char *path)
{
  gb_autosave_discard (gb_board_file_get_autosave (self->file));
  gb_app_settings_remember ("editor-maximized",
                            g_variant_new_boolean (gtk_window_is_maximized (GTK_WINDOW (self))));
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
gb_editor_window_close_request (GtkWindow *window)
{
  gb_saving_guard (GB_EDITOR_WINDOW (window), close_for_good, NULL);
  return GDK_EVENT_STOP;
}

static void
on_active_changed (GbEditorWindow *self)
{
  if (self->file != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    gb_board_file_check (self->file);
}

static void
gb_editor_window_dispose (GObject *object)
{
  drop_board (GB_EDITOR_WINDOW (object));
  g_clear_pointer (&GB_EDITOR_WINDOW (object)->sequel_path, g_free);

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
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, header);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, warnings_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, search_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, mode_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, mode_label);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, start_pane);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, build_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, GbEditorWindow, end_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
pack_button (GbEditorWindow *self, const char *command, const char *icon)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gb_command_bind_button (command, button);
  adw_header_bar_pack_start (self->header, button);
}

static void
fill_header (GbEditorWindow *self)
{
  g_autoptr (GMenuModel) open_menu = gb_open_menu_new ();
  g_autoptr (GMenuModel) main_menu = gb_main_menu_new ();

  gb_command_bind_button ("open", GTK_WIDGET (self->open_button));
  adw_split_button_set_menu_model (self->open_button, open_menu);
  gb_control_set_name (gtk_widget_get_last_child (GTK_WIDGET (self->open_button)),
                       _ ("Recent Boards"), NULL);
  pack_button (self, "new", "document-new-symbolic");
  pack_button (self, "save", "document-save-symbolic");
  pack_button (self, "undo", "edit-undo-symbolic");
  pack_button (self, "redo", "edit-redo-symbolic");

  gb_command_bind_button ("warnings", self->warnings_button);
  gb_command_describe_widget ("search-commands", GTK_WIDGET (self->search_button));
  gtk_menu_button_set_popover (self->search_button, gb_command_search_new (&self->bench));
  gb_command_bind_button ("switch-mode", self->mode_button);
  gtk_menu_button_set_menu_model (self->menu_button, main_menu);
}

static void
gb_editor_window_init (GbEditorWindow *self)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GbBoardFile) untitled = gb_board_file_new (empty);

  self->bench.window = GTK_WINDOW (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gb_options_size_window (GTK_WINDOW (self), "editor-size");
  if (g_settings_get_boolean (gb_app_settings_get (), "editor-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  gb_commands_install (&self->bench);
  gb_loading_accept_drops (self);
  fill_header (self);
  gb_editor_window_set_file (self, untitled);
}

GbEditorWindow *
gb_editor_window_new (GtkApplication *application)
{
  GbEditorWindow *self = g_object_new (GB_TYPE_EDITOR_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that its dialogs leave the other windows free. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

GbEditorWindow *
gb_editor_window_open_another (GbEditorWindow *self)
{
  GbEditorWindow *other = gb_editor_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  gtk_window_present (GTK_WINDOW (other));
  return other;
}

gboolean
gb_editor_window_is_busy (GbEditorWindow *self)
{
  return self->loading != NULL || gb_board_file_is_saving (self->file)
         || gb_document_is_lent (self->bench.document);
}

GbDocument *
gb_editor_window_get_document (GbEditorWindow *self)
{
  return self->bench.document;
}
