/* Random input in a real file chooser could reach any file, so the linker sends the application's
 * calls to the stand-ins here. So it does with the start of another program. */
#include "monkey.h"

#include "formats/save.h"
#include "support/boards.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gstdio.h>

typedef struct {
  GtkWindow *parent; /* NULL once it has gone */
  char *path;
  GbPathChosenFunc chosen;
} Chooser;

static GQueue choosers;

static void
copy_files (const char *from, const char *to)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, from, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (entries);
  for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
    g_autoptr (GFile) source = g_file_new_build_filename (folder, name, NULL);
    g_autoptr (GFile) copy = g_file_new_build_filename (to, name, NULL);

    if (!g_pattern_match_simple ("*.c", name) && !g_pattern_match_simple ("*.h", name))
      g_file_copy (source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL);
  }
}

/* Large enough for edits and the start of a game to go to a worker. */
static void
write_large_board (void)
{
  g_autoptr (GbBoard) board = test_board_new ("width=300;height=300");

  for (int i = 0; i < 145 * 145; i++)
    test_board_add (board, &gb_kind_square_bumper, "name=S%d;x=%d;y=%d", i, i % 145 * 2,
                    i / 145 * 2);
  test_board_add (board, &gb_kind_ball, "x=1.5;y=1.5;xVelocity=9");
  g_assert_true (gb_save_file (board, "large.gb", NULL));
}

void
monkey_enter_scratch (void)
{
  static const char *const sources[] = {
    "../data/boards",  "../data/templates", "gui", "fuzz/seeds/xml", "fuzz/seeds/pingball",
    "fuzz/seeds/text", "fuzz/seeds/replay",
  };
  g_autofree char *folder = gui_make_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    copy_files (sources[i], folder);
  g_assert_no_errno (g_chdir (folder));
  if (monkey_roll (4) == 0)
    write_large_board ();
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
monkey_choose_file (const char *suffix)
{
  g_autoptr (GDir) entries = g_dir_open (".", 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (names, g_strdup (name));
  if (names->len == 0)
    return monkey_choose_file ("");
  g_ptr_array_sort (names, compare_names);
  return g_canonicalize_filename (names->pdata[monkey_roll (names->len)], NULL);
}

gboolean
monkey_answer_chooser (void)
{
  g_autofree Chooser *chooser = g_queue_pop_head (&choosers);
  g_autofree char *name = NULL;

  if (chooser == NULL)
    return FALSE;
  name = g_filename_display_basename (chooser->path);
  if (chooser->parent != NULL && gtk_widget_get_visible (GTK_WIDGET (chooser->parent))
      && monkey_roll (8) > 0) {
    g_test_message ("choose %s", name);
    chooser->chosen (chooser->parent, chooser->path);
  }
  g_clear_weak_pointer (&chooser->parent);
  g_free (chooser->path);
  return TRUE;
}

static void
open_chooser (GtkWindow *parent, const char *path, GbPathChosenFunc chosen)
{
  Chooser *chooser = g_new0 (Chooser, 1);

  g_set_weak_pointer (&chooser->parent, parent);
  chooser->path = g_canonicalize_filename (monkey_roll (10) > 0 ? path : "missing/<b>&\xff", NULL);
  chooser->chosen = chosen;
  g_queue_push_tail (&choosers, chooser);
}

static void
choose_to_read (GtkWindow *parent, const char *suffix, GbPathChosenFunc chosen)
{
  g_autofree char *path = monkey_choose_file (monkey_roll (4) > 0 ? suffix : "");

  open_chooser (parent, path, chosen);
}

MONKEY_STAND_IN (void, gb_dialog_choose_to_open, (GtkWindow * parent, GbPathChosenFunc chosen))
{
  choose_to_read (parent, ".gb", chosen);
}

MONKEY_STAND_IN (void, gb_dialog_choose_file,
                 (GtkWindow * parent, const char *title, GbPathChosenFunc chosen))
{
  choose_to_read (parent, monkey_roll (2) == 0 ? ".png" : ".gbreplay", chosen);
}

MONKEY_STAND_IN (void, gb_dialog_choose_source,
                 (GtkWindow * parent, const char *title, const GbFileType *type,
                  GbPathChosenFunc chosen))
{
  choose_to_read (parent, type != NULL ? type->extension : "", chosen);
}

MONKEY_STAND_IN (void, gb_dialog_choose_destination,
                 (GtkWindow * parent, const char *title, const GbFileType *type,
                  const char *board_path, GbPathChosenFunc chosen))
{
  g_autofree char *name =
    g_strconcat (monkey_roll (2) == 0 ? "<&\xff." : "saved.", type->extension, NULL);

  open_chooser (parent, name, chosen);
}

MONKEY_STAND_IN (GSubprocess *, g_subprocess_new,
                 (GSubprocessFlags flags, GError **error, const char *program, ...))
{
  g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_ACCES, "The monkey may not start %s", program);
  return NULL;
}
