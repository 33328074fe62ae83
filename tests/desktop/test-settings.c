#include "desktop/settings.h"

static GSettings *stored;

static void
override (const char *key, const char *text)
{
  g_autoptr (GError) error = NULL;

  gb_app_settings_override (key, text, &error);
  g_assert_no_error (error);
}

static void
assert_not_stored (const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (stored, key);

  g_assert_null (value);
}

static void
test_changes_go_both_ways (void)
{
  g_settings_set_double (gb_app_settings_get (), "music-volume", 0.25);
  g_assert_cmpfloat (g_settings_get_double (stored, "music-volume"), ==, 0.25);
  g_settings_set_double (stored, "music-volume", 0.75);
  g_assert_cmpfloat (g_settings_get_double (gb_app_settings_get (), "music-volume"), ==, 0.75);
}

static void
test_overrides_are_not_stored (void)
{
  g_autofree char *theme = NULL;

  override ("theme", "neon");
  override ("player-size", "(800, 600)");
  gb_app_settings_remember ("player-size", g_variant_new ("(ii)", 810, 610));
  assert_not_stored ("theme");
  assert_not_stored ("player-size");

  g_settings_set_string (stored, "theme", "light");
  theme = g_settings_get_string (gb_app_settings_get (), "theme");
  g_assert_cmpstr (theme, ==, "neon");
}

static void
test_a_users_change_ends_an_override (void)
{
  override ("effects-volume", "0");
  g_settings_set_double (gb_app_settings_get (), "effects-volume", 0.5);
  g_assert_cmpfloat (g_settings_get_double (stored, "effects-volume"), ==, 0.5);
  g_assert_false (gb_app_settings_is_overridden ("effects-volume"));
}

static void
test_bad_overrides_are_explained (void)
{
  static const char *const cases[][3] = {
    { "volume", "1", "There is no setting “volume”. There are: *mute*" },
    { "music-volume", "2", "“music-volume” takes a number from 0 to 1, not “2”" },
    { "music-volume", "nan", "“music-volume” takes a number from 0 to 1, not “nan”" },
    { "mute", "yes", "“mute” takes a value such as false, not “yes”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (gb_app_settings_override (cases[i][0], cases[i][1], &error));
    g_assert_true (g_pattern_match_simple (cases[i][2], error->message));
  }
}

static void
test_lists_files_latest_first (void)
{
  const char *const expected[] = { "file:///c%FF", "file:///a", NULL };
  g_auto (GStrv) uris = NULL;

  gb_app_settings_list_file ("recent-boards", "/a", 3);
  gb_app_settings_list_file ("recent-boards", "/oldest", 3);
  gb_app_settings_list_file ("recent-boards", "/a", 3);
  gb_app_settings_list_file ("recent-boards", "/b", 3);
  gb_app_settings_list_file ("recent-boards", "/c\xff", 3);
  gb_app_settings_unlist_file ("recent-boards", "/b");
  uris = g_settings_get_strv (gb_app_settings_get (), "recent-boards");
  g_assert_cmpstrv (uris, expected);
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_object_get (gb_app_settings_get (), "settings-schema", &schema, NULL);
  stored = g_settings_new_full (schema, NULL, NULL);

  g_test_add_func ("/desktop/settings/changes-go-both-ways", test_changes_go_both_ways);
  g_test_add_func ("/desktop/settings/overrides-are-not-stored", test_overrides_are_not_stored);
  g_test_add_func ("/desktop/settings/a-users-change-ends-an-override",
                   test_a_users_change_ends_an_override);
  g_test_add_func ("/desktop/settings/bad-overrides-are-explained",
                   test_bad_overrides_are_explained);
  g_test_add_func ("/desktop/settings/lists-files-latest-first", test_lists_files_latest_first);
  return g_test_run ();
}
