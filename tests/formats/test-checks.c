#include "texts.h"

#define BUMPER "<squareBumper name='S' x='1' y='1'/>\n"

static void
test_round_trip (void)
{
  assert_saves_unchanged (
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<board version=\"1\">\n"
    "  <gizmos>\n"
    "    <rollover name=\"Lane\" x=\"1\" y=\"1\"/>\n"
    "  </gizmos>\n"
    "  <connections/>\n"
    "  <checks>\n"
    "    <check name=\"Twice\" gizmo=\"Lane\" event=\"leave\" times=\"2\" within=\"5\""
    " inputs=\"0.5:space:down 1:3:4.5\"/>\n"
    "    <check name=\"Points\" expect=\"score\" score=\"100\"/>\n"
    "  </checks>\n"
    "</board>\n");
}

static void
test_faults (void)
{
  assert_kept (GB_FILE ("<check name='a' gizmo='T'/>\n"
                        "<check name='b' gizmo='S' event='melt'/>\n"
                        "<check name='c' expect='noEvent'/>\n"
                        "<check name='d' gizmo='S' event='hit'/>\n" BUMPER),
               "f:2: *No gizmo is named “T”\nf:3: *“S” has no event “melt”\nf:4: *names no gizmo");
}

static void
test_renamed_gizmo (void)
{
  assert_mended (GB_FILE (BUMPER BUMPER "<check name='a' gizmo='S'/>"), "f:3: *“S_1”*",
                 GB_FILE (BUMPER "<squareBumper name='S_1' x='1' y='1'/>"
                                 "<check name='a' gizmo='S_1'/>"));
}

static void
test_export (void)
{
  g_autoptr (GbLoaded) loaded = load (GB_FILE (BUMPER "<check name='a' gizmo='S'/>"));

  for (GbFormat format = GB_FORMAT_6170; format <= GB_FORMAT_TEXT; format++) {
    g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
    g_autofree char *text = save (loaded->board, format, losses);

    g_assert_null (strstr (text, "check"));
    g_assert_cmpuint (losses->len, ==, 1);
    g_assert_nonnull (strstr (losses->pdata[0], "checks"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/checks/are-saved-as-they-were-read", test_round_trip);
  g_test_add_func ("/formats/checks/a-faulty-one-is-kept-and-told", test_faults);
  g_test_add_func ("/formats/checks/follow-a-renamed-gizmo", test_renamed_gizmo);
  g_test_add_func ("/formats/checks/are-among-the-losses-of-an-export", test_export);
  return g_test_run ();
}
