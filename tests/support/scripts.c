#include "support/scripts.h"

GbId
test_bind_action (GbBoard *board, GbKey key, GbId target, const char *action, double value)
{
  int index =
    gb_terms_find (gb_gizmo_get_kind (gb_board_get_gizmo (board, target))->actions, action);
  g_autoptr (GbWire) wire =
    gb_wire_new ((GbSource){ .key = key, .event = GB_KEY_DOWN }, target, (guint) index);

  g_assert_cmpint (index, >=, 0);
  wire->value = value;
  return gb_board_add (board, &wire->record);
}

void
test_press (GbWorld *world, GbKey key)
{
  gb_world_send_key (world, key, GB_KEY_DOWN);
  gb_world_tick (world);
}

/* Each command has a key of its own. */
static GbKey
get_key (guint command)
{
  return 1000 + command;
}

static GbWorld *
new_scripted_world (const GbBoard *original, GbId gizmo, char **commands)
{
  g_autoptr (GbBoard) board = gb_board_copy (original);

  for (guint i = 0; commands[i] != NULL; i++) {
    g_auto (GStrv) words = g_strsplit (g_strstrip (commands[i]), " ", 2);

    if (g_ascii_isalpha (*words[0]))
      test_bind_action (board, get_key (i), gizmo, words[0],
                        words[1] != NULL ? g_ascii_strtod (words[1], NULL) : 1);
  }
  return gb_world_new (board);
}

static void
tick_and_note (GbWorld *world, const GbGizmo *gizmo, GString *notes)
{
  const GbEvent *events;
  guint n_events = 0;

  gb_world_tick (world);
  events = gb_world_get_events (world, &n_events);
  for (guint i = 0; i < n_events; i++)
    if (events[i].source.gizmo == gizmo->record.id)
      g_string_append_printf (notes, "%s ", gb_world_name_event (world, events[i].source));
}

/* Returns the world as the script leaves it. */
static GbWorld *
play (const GbBoard *board, GbId gizmo, const char *script, GString *notes)
{
  const GbGizmo *built = gb_board_get_gizmo (board, gizmo);
  g_auto (GStrv) commands = g_strsplit (script, ",", -1);
  GbWorld *world = new_scripted_world (board, gizmo, commands);
  g_autofree char *question = g_strdup_printf ("{%s} ", built->name);

  for (guint i = 0; commands[i] != NULL; i++) {
    if (*commands[i] == '?') {
      g_autofree char *answer = gb_world_expand_text (world, question);

      g_string_append (notes, answer);
    } else if (g_ascii_isalpha (*commands[i])) {
      gb_world_send_key (world, get_key (i), GB_KEY_DOWN);
      tick_and_note (world, built, notes);
    } else {
      for (guint64 n = gb_seconds_to_ticks (g_ascii_strtod (commands[i], NULL)); n > 0; n--)
        tick_and_note (world, built, notes);
    }
  }
  return world;
}

char *
test_play_script (const GbBoard *board, GbId gizmo, const char *script)
{
  GString *notes = g_string_new (NULL);

  gb_world_free (play (board, gizmo, script, notes));
  return g_strchomp (g_string_free (notes, FALSE));
}

GbBallReport
test_shoot (const GbKind *kind, const char *settings, const char *ball_settings, const char *script,
            const char *expected)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbId gizmo = test_board_add (board, kind, "x=10; y=10");
  GbId ball = test_board_add (board, &gb_kind_ball, "%s", ball_settings);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GbWorld) world = NULL;
  GbBallReport report;

  test_board_set (board, gizmo, settings);
  world = play (board, gizmo, script, notes);
  g_assert_cmpstr (g_strchomp (notes->str), ==, expected);
  report = test_get_ball (world, ball);
  report.gizmo = NULL;
  return report;
}

void
test_assert_script (const GbKind *kind, const char *settings, const char *script,
                    const char *expected)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId gizmo = test_board_add (board, kind, "x=5; y=5");
  g_autofree char *notes = NULL;

  test_board_set (board, gizmo, settings);
  notes = test_play_script (board, gizmo, script);
  g_assert_cmpstr (notes, ==, expected);
}

GbLook
test_get_look (const GbWorld *world, GbId gizmo)
{
  GbLive live = gb_world_get_live (world, gizmo, 1);
  GbLook look;

  gb_gizmo_get_look (live.gizmo, live.state, &look);
  return look;
}

guint
test_count_present_balls (const GbWorld *world)
{
  guint n_present = 0;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
    n_present += gb_world_get_ball (world, id).status != GB_BALL_GONE;
  return n_present;
}
