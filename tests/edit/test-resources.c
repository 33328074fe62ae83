#include "editing.h"
#include "formats/files.h"
#include "model/error.h"

static gboolean
add_image (GbDocument *document, gsize size, GError **error)
{
  g_autoptr (GBytes) data = g_bytes_new_take (g_malloc0 (size), size);

  return gb_document_add_resource (document, GB_RESOURCE_IMAGE, "sky", data, error);
}

static void
test_references_follow_a_resource (void)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GbDocument) document = gb_document_new (empty);
  const GbBoard *board = gb_document_get_board (document);
  GbId sky = gb_board_get_free_id (board);

  g_assert_true (add_image (document, 3, NULL) && add_image (document, 3, NULL));
  set_value (document, GB_ID_SETTINGS, "backdrop", "sky");
  assert_refused (document, sky, "name", "sky2", "Another resource is called “sky2”");
  assert_refused (document, sky, "name", " ", "A resource needs a name");
  set_value (document, sky, "name", "night");
  gb_document_clear (document);
  g_assert_cmpstr (gb_board_get_settings (board)->backdrop, ==, "night");
  delete_one (document, sky);
  g_assert_true (gb_reference_is_empty (gb_board_get_settings (board)->backdrop));
}

static void
test_board_stays_small_enough_to_reopen (void)
{
  g_autoptr (GbBoard) empty = gb_board_new_empty ();
  g_autoptr (GbDocument) document = gb_document_new (empty);
  g_autofree char *long_text = g_strnfill (GB_MAX_TEXT_CHARACTERS, 'a');
  g_autoptr (GError) error = NULL;
  const gsize fills_a_file = GB_MAX_FILE_BYTES / 4 * 3;

  g_assert_false (add_image (document, fills_a_file, &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
  g_assert_true (add_image (document, fills_a_file - 600, NULL));
  assert_refused (document, GB_ID_SETTINGS, "description", long_text,
                  "The board’s file would be larger than 64 MiB");
  assert_reopens (document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/resources/references-follow-a-resource",
                   test_references_follow_a_resource);
  g_test_add_func ("/edit/resources/board-stays-small-enough-to-reopen",
                   test_board_stays_small_enough_to_reopen);
  return g_test_run ();
}
