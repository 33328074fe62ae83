/* The boards that come with the programs keep the editor's rules. */
#include "edit/document.h"
#include "formats/load.h"
#include "kinds/kinds.h"

static void
test_could_be_built_in_the_editor (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_load_file (path, &error);
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GbChange) everything = gb_change_new ();
  g_autoptr (GbDocument) document = NULL;

  g_assert_no_error (error);
  GB_BOARD_FOR_EACH (record, loaded->board)
    if (record->id < GB_ID_FIRST_FREE)
      gb_board_put (empty, record->id, record);
    else
      gb_change_add (everything, NULL, record);
  document = gb_document_new (empty);
  gb_document_commit (document, everything, &error);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;
  g_autofree char *boards = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  boards = g_test_build_filename (G_TEST_DIST, "../data/boards", NULL);
  folder = g_dir_open (boards, 0, NULL);
  while ((name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *test = g_strconcat ("/editor/shipped/could-be-built/", name, NULL);

    if (g_str_has_suffix (name, ".gb"))
      g_test_add_data_func_full (test, g_build_filename (boards, name, NULL),
                                 test_could_be_built_in_the_editor, g_free);
  }
  return g_test_run ();
}
