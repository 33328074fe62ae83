/* Files made to exhaust a reader. Each test runs in a process of its own, under caps that a linear
 * reader never nears and that a quadratic one would pass many times over. */
#include "model/limits.h"
#include "model/places.h"
#include "play/replay.h"
#include "scratch.h"
#include "sim/world.h"
#include "texts.h"

#include <sys/resource.h>

#define MAX_PROCESSOR_SECONDS 30
#define MAX_DATA_BYTES ((rlim_t) 384 << 20)

/* A sanitizer maps terabytes for itself, so under one only time is capped. */
extern void __sanitizer_print_stack_trace (void) __attribute__ ((weak)); /* NOLINT */

static GbCounts
count_loaded (const char *text)
{
  g_autoptr (GbLoaded) loaded = load (text);

  return gb_board_get_counts (loaded->board);
}

static void
test_entity_bomb (void)
{
  g_autoptr (GString) text = g_string_new ("<!DOCTYPE board [<!ENTITY e0 'ha'>");

  for (int i = 1; i < 64; i++)
    g_string_append_printf (text, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
  assert_refused (g_string_append (text, "]><board name='&e63;'/>")->str, GB_ERROR_LIMIT, "*DTD*");
}

static void
test_external_entity (void)
{
  enter_scratch_folder ();
  write_file ("other", "<ball name='B' x='1' y='1'/>");
  assert_refused ("<!DOCTYPE board [<!ENTITY e SYSTEM 'other'>]><board>&e;</board>", GB_ERROR_LIMIT,
                  "*DTD*");
  g_assert_cmpuint (count_loaded ("<board xmlns:i='http://www.w3.org/2001/XInclude'>"
                                  "<i:include href='other'/></board>")
                      .balls,
                    ==, 0);
}

static void
test_many_attributes (void)
{
  g_autofree char *attributes = repeat_numbered ("<board", " a", "=''", 1000000, "/>");
  g_autofree char *namespaces = repeat_numbered ("<board", " xmlns:a", "='urn:a'", 1000000, "/>");
  g_autofree char *just_too_many = repeat_numbered ("<board", " a", "=''", 101, "/>");
  g_autofree char *pairs = repeat_numbered ("board", " a", "=1", 1000000, "");

  assert_refused (attributes, GB_ERROR_LIMIT, "f:1: *100 attributes");
  assert_refused (namespaces, GB_ERROR_LIMIT, "f:1: *100 attributes");
  assert_refused (just_too_many, GB_ERROR_LIMIT, "f:1: *100 attributes");
  g_assert_cmpuint (count_loaded (pairs).gizmos, ==, 0);
}

static void
test_many_tags (void)
{
  g_autofree char *text =
    repeat_numbered ("<board xmlns:p='urn:p'>", "<p:t", "/>", 200000, "</board>");

  g_assert_cmpuint (count_loaded (text).gizmos, ==, 0);
}

/* "aa" and "b@" are alike to GLib's string hash, and so is any name made of them. */
static void
test_colliding_names (void)
{
  const guint n_bits = 17;
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 1U << n_bits; i++) {
    g_string_append (text, "Square ");
    for (guint bit = 0; bit < n_bits; bit++)
      g_string_append (text, i >> bit & 1 ? "aa" : "b@");
    g_string_append (text, " 1 1\n");
  }
  loaded = load (text->str);
  g_assert_cmpuint (gb_board_get_counts (loaded->board).gizmos, ==, 1U << n_bits);

  /* A run looks gizmos up by name only if the board has a use for that. */
  test_board_add (loaded->board, &gb_kind_counter, "x=5");
  gb_world_free (gb_world_new (loaded->board));
}

static void
test_one_name (void)
{
  g_autofree char *text =
    repeat_numbered ("", "Square S 1 1 #", "\nConnect s later\n", 100000, "Star later 1 1");
  GbCounts counts = count_loaded (text);

  g_assert_cmpuint (counts.gizmos, ==, 100001);
  g_assert_cmpuint (counts.connections, ==, 1);
}

static void
test_near_wires (void)
{
  g_autofree char *text = repeat_numbered ("<board><rotor name='R' x='1' y='1'/>",
                                           "<connect sourceGizmo='R' targetGizmo='R' delay='",
                                           "e-20'/>", 200000, "</board>");

  g_assert_cmpuint (count_loaded (text).connections, ==, 200000);
}

static void
test_long_values (void)
{
  g_autofree char *blanks = g_strnfill (11000000, ' ');
  g_autofree char *digits = g_strnfill (11000000, '9');
  g_autofree char *xml = g_strdup_printf (
    "<board><wall name='W' x='1' y='1' points='0%s0, 1 1' thickness='%s'/></board>", blanks,
    digits);
  g_autofree char *text =
    g_strdup_printf ("Square S 1 1%s%s\nBall B 1 %s 0 0", blanks, digits, digits);

  assert_mended (xml, "f:1: *“thickness”*",
                 "<board><wall name='W' x='1' y='1' points='0 0, 1 1'/></board>");
  assert_mended (text, "f:1: Ignored*\nf:2: *“y”*\nf:2: Skipped*", "Square S 1 1");
}

static void
test_infinities (void)
{
  assert_mended (
    "Gravity NaN\nBall B 1 1 Infinity -inf\nAbsorber A -1e308 0 1e308 1\nSquare S 1e999 1",
    "f:1: *“NaN”*\nf:2: *“Infinity”*\nf:2: *“-inf”*\nf:3: *“x”*\nf:3: *“width”*\n"
    "f:4: *“1e999”*\nf:4: Skipped*",
    "Ball B 1 1 0 0\nAbsorber A -100000 0 -99999 1");
  assert_opens_with ("<board xGravity='1.7e308' yGravity='1.7e308'/>", "f:1: *\nf:1: *“gravity”*");
}

static void
test_huge_gizmos (void)
{
  g_autofree char *text = repeat_numbered (
    "<board width='1000' height='1000'><ball name='B' x='999' y='999'/>", "<triangleBumper name='T",
    "' x='0' y='0' width='998' height='998'/>", 20000, "</board>");
  g_autoptr (GbLoaded) loaded = load (text);
  g_autoptr (GbWorld) world = gb_world_new (loaded->board);
  GbPlaces *places = gb_places_new (loaded->board);
  g_autoptr (GPtrArray) found = gb_places_find (places, gb_box_around (gb_vec (9, 9), 1));
  GbBallId ball = gb_world_find_ball (world, GB_ID_FIRST_FREE);

  g_assert_cmpuint (found->len, ==, 20000);
  gb_places_free (places);

  gb_world_place_ball (world, ball, gb_vec (500, 500), gb_vec (-20, -20));
  for (int tick = 0; tick < GB_TICKS_PER_SECOND / 10; tick++)
    gb_world_tick (world);
  g_assert_cmpfloat (gb_world_get_ball (world, ball).velocity.x, >, 0);
}

#define REPLAY(ticks, inputs)                                                                      \
  "[Gizmoball Replay]\nversion=1\nname=N\nboard=0\nphysics=1\nticks=" ticks "\ninputs=" inputs

static gboolean
replay_opens (const char *text, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GbReplay) replay = gb_replay_load_bytes (bytes, "f", &error);

  g_assert_true (replay != NULL ? error == NULL : error->domain == GB_ERROR);
  return replay != NULL;
}

static void
test_bad_replays (void)
{
  static const char *const faulty[] = {
    REPLAY ("4\\q", ""),        REPLAY ("-1", ""),          REPLAY ("4", "0:a:\\down"),
    REPLAY ("4", "0:survey:0"), REPLAY ("4", "nan:a:down"), REPLAY ("4", "0:1e999:1"),
  };
  const char *sound = REPLAY ("480", "0:survey:3 0.5:launch:down 1:3:4.5");

  for (gsize i = 0; i < G_N_ELEMENTS (faulty); i++)
    g_assert_false (replay_opens (faulty[i], strlen (faulty[i])));
  for (gsize length = 1; length < strlen (REPLAY ("480", "")); length++)
    g_assert_false (replay_opens (sound, length));
  g_assert_true (replay_opens (sound, strlen (sound)));
}

static void
test_endless_file (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gb_load_file ("/dev/zero", &error));
  g_assert_error (error, GB_ERROR, GB_ERROR_LIMIT);
}

static void
set_cap (int resource, rlim_t most)
{
  g_assert_no_errno (setrlimit (resource, &(struct rlimit){ most, most }));
}

static void
run_capped (gconstpointer test)
{
  if (!g_test_subprocess ()) {
    g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed ();
    return;
  }
  set_cap (RLIMIT_CPU, MAX_PROCESSOR_SECONDS);
  if (__sanitizer_print_stack_trace == NULL)
    set_cap (RLIMIT_DATA, MAX_DATA_BYTES);
  (*(const GTestFunc *) test) ();
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    GTestFunc test;
  } tests[] = {
    { "/formats/bad-input/an-entity-bomb-is-refused", test_entity_bomb },
    { "/formats/bad-input/no-other-file-is-read", test_external_entity },
    { "/formats/bad-input/a-million-attributes-are-refused", test_many_attributes },
    { "/formats/bad-input/unknown-tags-may-all-differ", test_many_tags },
    { "/formats/bad-input/names-cannot-be-made-to-collide", test_colliding_names },
    { "/formats/bad-input/all-may-share-one-name", test_one_name },
    { "/formats/bad-input/wires-may-barely-differ", test_near_wires },
    { "/formats/bad-input/a-value-may-run-to-megabytes", test_long_values },
    { "/formats/bad-input/infinities-are-not-numbers", test_infinities },
    { "/formats/bad-input/huge-gizmos-may-all-overlap", test_huge_gizmos },
    { "/formats/bad-input/a-faulty-replay-is-refused", test_bad_replays },
    { "/formats/bad-input/an-endless-file-is-refused", test_endless_file },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].test, run_capped);
  return g_test_run ();
}
