#include "edit/paste.h"
#include "editing.h"

static GbDocument *
open_machine (void)
{
  GbDocument *document =
    open_document ("",
                   "<group name='Machine' x='0' y='0'/>"
                   "<squareBumper name='Part1' x='1' y='1' group='Machine' locked='true'/>"
                   "<counter name='Part2' x='1' y='0' group='Machine'/>"
                   "<display name='Count' x='0' y='2' text='{Part2} of {score}' group='Machine'/>"
                   "<portal name='In' x='2' y='1' exit='Out' group='Machine'/><portal name='Out' "
                   "x='3' y='1' group='Machine'/>"
                   "<picture name='Art' x='0' y='3' group='Machine'/>"
                   "<actionList name='Slide' x='2' y='0' owner='Part1'><glide property='x' "
                   "to='3'/><do target='Part2'/></actionList>"
                   "<lamp name='Outsider' x='15' y='15'/>",
                   "<connect sourceGizmo='Part1' targetGizmo='Part2'/><connect sourceGizmo='Part1' "
                   "targetGizmo='Outsider'/>"
                   "<keyConnect key='a' keyDirection='down' targetGizmo='Slide'/>");
  g_autoptr (GBytes) data = g_bytes_new_static ("one", 3);

  g_assert_true (gb_document_add_resource (document, GB_RESOURCE_IMAGE, "art", data, NULL));
  set_value (document, find (document, "Art")->record.id, "image", "art");
  return document;
}

/* As another program would get it. */
static GbBoard *
copy_as_xml (GbDocument *document, const char *names)
{
  g_autoptr (GbBoard) clip =
    gb_clip_new (gb_document_get_index (document), select_named (document, names));
  g_autoptr (GBytes) xml = gb_save_to_bytes (clip, GB_FORMAT_GB, NULL, NULL);
  g_autoptr (GbLoaded) loaded = gb_load_bytes (xml, "clip", NULL);

  return gb_board_copy (loaded->board);
}

static void
test_pasted_group_is_wired_to_itself (void)
{
  g_autoptr (GbDocument) document = open_machine ();
  g_autoptr (GbBoard) clip = copy_as_xml (document, "Machine");
  g_autoptr (GBytes) before = save (document);

  g_assert_true (gb_document_paste (document, clip, gb_vec (8, 0), NULL));
  assert_file_has (document, "name='Part3' x='9' y='1' group='Machine1'/>");
  assert_file_has (document, "<group name='Machine1' x='8' y='0'/>");
  assert_file_has (document, "sourceGizmo='Part3' targetGizmo='Part4'");
  assert_file_has (document, "text='{Part4} of {score}'");
  assert_file_has (document, "exit='Out1'");
  assert_file_has (document, "owner='Part3'");
  assert_file_has (document, "to='11'");
  assert_file_has (document, "<do target='Part4'/>");
  assert_file_has (document, "targetGizmo='Slide1'");
  assert_file_has (document, "targetGizmo='Outsider'");
  assert_file_has (document, "<image ");
  assert_reopens (document);

  /* The first copy is selected, and the second must not go into it. */
  g_assert_true (gb_document_paste (document, clip, gb_vec (8, 8), NULL));
  assert_file_has (document, "<group name='Machine2' x='8' y='8'/>");
  gb_document_undo (document);
  gb_document_undo (document);
  assert_saves_as (document, before);
}

static void
test_resources_come_along (void)
{
  g_autoptr (GbDocument) source = open_machine ();
  g_autoptr (GbDocument) document = open_document ("", "", "");
  g_autoptr (GbBoard) clip = copy_as_xml (source, "Art");
  g_autoptr (GBytes) data = g_bytes_new_static ("two", 3);

  g_assert_true (gb_document_add_resource (document, GB_RESOURCE_IMAGE, "art", data, NULL));
  for (int i = 0; i < 2; i++)
    g_assert_true (gb_document_paste_near (document, clip, gb_vec (0, 0), NULL));
  assert_file_has (document, "<picture name='Art' x='0' y='3' image='art2'/>");
  assert_file_has (document, "<picture name='Art1' x='1' y='3' image='art2'/>");
  g_assert_cmpuint (gb_board_get_counts (gb_document_get_board (document)).resources, ==, 2);
}

static void
test_duplicate_keeps_group_and_outer_wires (void)
{
  g_autoptr (GbDocument) document = open_machine ();

  g_assert_true (gb_document_duplicate (document, select_named (document, "Part1"), NULL));
  assert_file_has (document, "name='Part3' x='2' y='1' group='Machine'/>");
  assert_file_has (document, "sourceGizmo='Part3' targetGizmo='Outsider'");
  assert_file_has (document, "sourceGizmo='Part3' targetGizmo='Part2'");
  g_assert_true (
    gb_id_set_has (gb_document_get_selection (document), find (document, "Part3")->record.id));
}

static void
test_pasted_bumper_still_scores (void)
{
  g_autoptr (GbDocument) document =
    open_document ("", "<popBumper name='Pop' x='9' y='9'/><game name='Game' x='0' y='0'/>",
                   "<connect sourceGizmo='Pop' targetGizmo='Game' value='50'/>");
  g_autoptr (GbBoard) clip = copy_as_xml (document, "Pop");

  g_assert_true (gb_document_paste_near (document, clip, gb_vec (0, 0), NULL));
  assert_file_has (document, "name='Pop1' x='11' y='9'");
  assert_file_has (document, "sourceGizmo='Pop1' targetGizmo='Game' value='50'");
  assert_file_has (document, "<game ");
}

static void
test_copies_fill_the_board (void)
{
  g_autoptr (GbDocument) document =
    open_document ("width='5' height='4'", "<squareBumper name='S' x='2' y='1'/>", "");

  for (int i = 1; i < 20; i++)
    g_assert_true (gb_document_duplicate (document, select_named (document, "S"), NULL));
  assert_command_refused ("There is no room for a copy", gb_document_duplicate, document,
                          select_named (document, "S"));
}

static void
test_clip_comes_onto_a_smaller_board (void)
{
  g_autoptr (GbDocument) source =
    open_document ("width='50' height='50'",
                   "<squareBumper name='A' x='40' y='40'/><squareBumper name='B' x='40.5' "
                   "y='40'/><squareBumper name='Far' x='1' y='1'/>",
                   "");
  g_autoptr (GbDocument) document = open_document ("", "", "");
  g_autoptr (GbBoard) overlapping = copy_as_xml (source, "A B");
  g_autoptr (GbBoard) wide = copy_as_xml (source, "A Far");

  assert_command_refused ("It would be off the board", gb_document_paste, document, overlapping,
                          gb_vec (0, 0));
  assert_command_refused ("It would be off the board", gb_document_paste_near, document, wide,
                          gb_vec (0, 0));
  g_assert_true (gb_document_paste_near (document, overlapping, gb_vec (0, 0), NULL));
  assert_file_has (document, "name='B' x='18.5' y='19'");
  g_assert_false (gb_document_can_paste (document, overlapping, gb_vec (-22, -21), NULL));
}

static void
test_display_called_score_keeps_showing_it (void)
{
  g_autoptr (GbDocument) document =
    open_document ("", "<display name='score' x='1' y='1' text='{score}!'/>", "");

  g_assert_true (gb_document_duplicate (document, select_named (document, "score"), NULL));
  set_value (document, find (document, "score")->record.id, "name", "Panel");
  g_assert_cmpuint (count_in_file (document, "text='{score}!'"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/paste/pasted-group-is-wired-to-itself",
                   test_pasted_group_is_wired_to_itself);
  g_test_add_func ("/edit/paste/resources-come-along", test_resources_come_along);
  g_test_add_func ("/edit/paste/duplicate-keeps-group-and-outer-wires",
                   test_duplicate_keeps_group_and_outer_wires);
  g_test_add_func ("/edit/paste/copies-fill-the-board", test_copies_fill_the_board);
  g_test_add_func ("/edit/paste/clip-comes-onto-a-smaller-board",
                   test_clip_comes_onto_a_smaller_board);
  g_test_add_func ("/edit/paste/pasted-bumper-still-scores", test_pasted_bumper_still_scores);
  g_test_add_func ("/edit/paste/display-called-score-keeps-showing-it",
                   test_display_called_score_keeps_showing_it);
  return g_test_run ();
}
