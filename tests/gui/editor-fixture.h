/* An editor window and a folder of its own, for each test. */
#pragma once

#include "area.h"
#include "driver.h"
#include "window.h"

typedef struct {
  GbEditorWindow *window; /* NULL once it has closed */
  char *folder;
  char *path; /* of a board in the folder, which need not exist */
} Fixture;

static inline void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = gui_make_folder ();
  fixture->path = g_build_filename (fixture->folder, "board.gb", NULL);
  g_set_weak_pointer (&fixture->window,
                      gb_editor_window_new (GTK_APPLICATION (g_application_get_default ())));
  gui_present (fixture->window);
}

static inline void
tear_down (Fixture *fixture, gconstpointer data)
{
  if (fixture->window != NULL)
    gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_clear_weak_pointer (&fixture->window);
  g_free (fixture->path);
  g_free (fixture->folder);
}

static inline void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

static inline void
wait_for_disk (Fixture *fixture)
{
  GUI_WAIT_UNTIL (!gb_editor_window_is_busy (fixture->window));
  gui_settle ();
}

static inline void
open_text (Fixture *fixture, const char *text)
{
  g_assert_true (g_file_set_contents (fixture->path, text, -1, NULL));
  gb_editor_window_open (fixture->window, fixture->path);
  wait_for_disk (fixture);
}

static inline GbDocument *
get_document (Fixture *fixture)
{
  return gb_editor_window_get_document (fixture->window);
}

static inline const GbBoard *
get_board (Fixture *fixture)
{
  return gb_document_get_board (get_document (fixture));
}

static inline const GbGizmo *
get_gizmo (Fixture *fixture, const char *name)
{
  return gb_names_find (gb_document_get_index (get_document (fixture))->names, name);
}

static inline const char *
get_title (Fixture *fixture)
{
  return gtk_window_get_title (GTK_WINDOW (fixture->window));
}

static inline GbWorkbench *
get_bench (Fixture *fixture)
{
  return gb_workbench_find (GTK_WIDGET (fixture->window));
}

/* It must be available. */
static inline void
run_command (Fixture *fixture, const char *name)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (fixture->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (fixture->window), name, NULL);
}

/* The text in a field of the property table. */
static inline const char *
get_shown (const char *key)
{
  return gtk_editable_get_text (gui_find (key));
}

/* Sets a reference in the property table to the first match of a search. */
static inline void
choose (const char *key, const char *search)
{
  gui_click (key);
  gui_send ("type '%s'", search);
  gui_send ("key Return");
}
