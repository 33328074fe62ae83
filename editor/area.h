/* What a part of the editor gives the window, and what it may ask of it.
 *
 * Each folder of editor/ exports one GbEditorArea. The menus, the shortcuts, the command search
 * and the side pane all follow from these tables. Tables end with a zeroed entry, and their
 * texts are marked with N_(). */
#pragma once

#include "canvas/canvas.h"
#include "widgets/play-view.h"

/* Lasts as long as its window. The members are replaced when another board opens, so keep state
 * about a board on its document. */
typedef struct {
  GtkWindow *window;
  GbDocument *document;
  GbToolbox *toolbox;
  GbCanvas *canvas;
  GbPlayView *play_view; /* NULL in Build */
} GbWorkbench;

typedef enum {
  GB_IN_BUILD,
  GB_IN_PLAY,
  GB_IN_BOTH_MODES,
} GbModes;

/* Where a command is listed. Those from CLIPBOARD to SELECT also make up the context menu. */
typedef enum {
  GB_MENU_NONE, /* only in the command search and the shortcuts window */
  GB_MENU_OPEN,
  GB_MENU_RECENT, /* under the recent files */
  GB_MENU_SAVE,
  GB_MENU_EXPORT,
  GB_MENU_HISTORY,
  GB_MENU_CLIPBOARD, /* cut, paste, duplicate, delete */
  GB_MENU_TRANSFORM, /* rotate, mirror */
  GB_MENU_WIRING,    /* bind a key, add a list */
  GB_MENU_GROUP,     /* group, save as a stamp */
  GB_MENU_ALIGN,     /* align, distribute */
  GB_MENU_ORDER,     /* raise, lower, lock, hide */
  GB_MENU_SELECT,
  GB_MENU_TOOLS,
  GB_MENU_SNAP,
  GB_MENU_ZOOM,
  GB_MENU_OVERLAYS, /* what is drawn over the board */
  GB_MENU_PANES,
  GB_MENU_PAGES, /* in no menu */
  GB_MENU_BOARD, /* resources, clear */
  GB_MENU_PLAY,
  GB_MENU_REPLAY,
  GB_MENU_ANALYSIS,
  GB_MENU_HELP,
  GB_MENU_WINDOW, /* in no menu */
  GB_N_MENUS,
} GbMenuSection;

/* Becomes the action "win.NAME". Before it runs, a half-typed value is entered and a drag in
 * progress is taken back. */
typedef struct {
  const char *name;
  const char *label; /* in title case, with no mnemonic, and clear without its menu */

  /* As for gtk_shortcut_trigger_parse_string(), the one to show first: "Delete|BackSpace". A text
   * field or a board in Play that has a use for the key gets it instead. */
  const char *shortcut;
  GbMenuSection section;
  void (*run) (GbWorkbench *bench);

  /* Both are optional, and are asked often, so they must be quick on any board. */
  gboolean (*is_available) (GbWorkbench *bench);
  gboolean (*is_on) (GbWorkbench *bench);

  GbModes modes;
  gboolean joins_drag; /* a drag in progress is the command's to deal with */

  /* In place of run and is_on, for commands that differ only in a number. One is on while
   * get_choice, which is optional, returns its argument. */
  void (*run_with) (GbWorkbench *bench, int argument);
  int (*get_choice) (GbWorkbench *bench);
  int argument;

  gboolean moves_focus; /* so it must find the focus where it is, and no widget may take its key */

  /* In place of run, for a command that only edits. It is a GbEditJob's edit, and is given the
   * argument. */
  gboolean (*edit) (GbDocument *document, int argument, GError **error);
} GbEditorCommand;

/* A line of the shortcuts window for something that is not a command. */
typedef struct {
  const char *label;    /* "Pan" */
  const char *gesture;  /* "Drag with the middle button", or NULL */
  const char *shortcut; /* "Left|Right|Up|Down", or NULL */
  GbModes modes;
} GbGestureHelp;

/* A page of the start pane. It is made when it is first shown, does its own scrolling, and must fit
 * 220 pixels. It is dropped with its board and, if it shows in Play, at each change of mode. */
typedef struct {
  const char *name;
  const char *title;
  const char *icon;
  GbModes modes;
  GtkWidget *(*create) (GbWorkbench *bench);
} GbSidePage;

typedef enum {
  GB_OPENED_BOARD, /* in Build, with a new document, toolbox and canvas */
  GB_ENTERED_PLAY, /* with a new play view */
  GB_LEFT_PLAY,
} GbBenchChange;

/* Every member is optional. */
typedef struct {
  const GbEditorCommand *commands;
  const GbSidePage *pages;
  const GbGestureHelp *gestures;
  void (*attach) (GbWorkbench *bench, GbBenchChange change);
} GbEditorArea;

extern const GbEditorArea gb_files_area, gb_window_area, gb_selection_area, gb_canvas_area,
  gb_panels_area, gb_playback_area, gb_analysis_area;

/* That of the editor window that the widget is in, or is in a dialog of. NULL if there is none. */
GbWorkbench *gb_workbench_find (GtkWidget *widget);

/* For work that ends later. NULL if the window has been closed meanwhile. */
GbWorkbench *gb_workbench_find_open (GtkWindow *window);

/* The file that the board came from or was last saved to, or NULL. */
const char *gb_workbench_get_path (GbWorkbench *bench);

/* The text is not markup. */
void gb_workbench_toast (GbWorkbench *bench, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says why an edit was refused. Does nothing if the error is NULL. */
void gb_workbench_refuse (GbWorkbench *bench, const GError *error);

/* The editor must be in Build, and settled. To start a game, see gb_playback_start(). */
void gb_workbench_enter_play (GbWorkbench *bench, GbPlayView *view);

/* Does nothing in Build. */
void gb_workbench_leave_play (GbWorkbench *bench);

void gb_workbench_focus_board (GbWorkbench *bench);

/* Enters a half-typed value and takes back a half-done drag. */
void gb_workbench_settle (GbWorkbench *bench);

/* Asks each command again whether it is available and on. That happens by itself after a command,
 * and when the selection, the history, the tool or the mode changes. */
void gb_workbench_update_commands (GbWorkbench *bench);

/* Leaves Play if the page needs it, opens the pane, and returns what the page's create made. A page
 * of Play can only be shown in Play. */
GtkWidget *gb_workbench_show_page (GbWorkbench *bench, const char *name);

/* A count on a page's icon, in red if it is urgent. 0 removes it, as does opening another board. */
void gb_workbench_set_badge (GbWorkbench *bench, const char *page, guint count, gboolean is_urgent);

/* Fills the end pane. */
void gb_workbench_set_inspector (GbWorkbench *bench, GtkWidget *inspector);

/* The commands that apply to the selection now, for a GtkPopoverMenu within the window. */
GMenuModel *gb_workbench_new_context_menu (GbWorkbench *bench);

/* Gives a button a command's action, its accessible name and a tooltip with its shortcut. */
void gb_command_bind_button (const char *name, GtkWidget *button);

/* For is_available. */
gboolean gb_workbench_has_selection (GbWorkbench *bench);

/* The same, unless all that is selected is one wire or one check. */
gboolean gb_workbench_has_gizmo_selected (GbWorkbench *bench);

/* The same, if one gizmo is all that is selected. */
gboolean gb_workbench_has_one_gizmo (GbWorkbench *bench);
