#include "desktop/input/bindings.h"

#include "desktop/settings.h"
#include "model/error.h"

#include <glib/gi18n.h>

gboolean
gb_buttons_contain (const GbButtons *buttons, GbButton button)
{
  for (guint i = 0; i < buttons->len; i++)
    if (buttons->at[i] == button)
      return TRUE;
  return FALSE;
}

void
gb_buttons_add (GbButtons *buttons, GbButton button)
{
  if (button != GB_KEY_NONE && buttons->len < GB_MAX_BUTTONS
      && !gb_buttons_contain (buttons, button))
    buttons->at[buttons->len++] = button;
}

GbButtons
gb_buttons_select (const GbButtons *buttons, gboolean on_pad)
{
  GbButtons selected = { .len = 0 };

  for (guint i = 0; i < buttons->len; i++)
    if (gb_button_is_on_pad (buttons->at[i]) == on_pad)
      gb_buttons_add (&selected, buttons->at[i]);
  return selected;
}

static GStrv
get_names (GbKey control)
{
  g_autofree char *setting = gb_key_to_string (control);

  return g_settings_get_strv (gb_app_settings_get (), setting);
}

GbButtons
gb_bindings_get (GbKey control)
{
  g_auto (GStrv) names = get_names (control);
  GbButtons buttons = { .len = 0 };

  for (char **name = names; *name != NULL; name++)
    gb_buttons_add (&buttons, gb_button_parse (*name));
  return buttons;
}

static void
store (GbKey control, const GbButtons *buttons)
{
  g_autofree char *setting = gb_key_to_string (control);
  g_auto (GStrv) names = g_new0 (char *, buttons->len + 1);

  for (guint i = 0; i < buttons->len; i++)
    names[i] = gb_button_to_string (buttons->at[i]);
  g_settings_set_strv (gb_app_settings_get (), setting, (const char *const *) names);
}

GbKey
gb_bindings_find_control (GbButton button)
{
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    GbButtons buttons = gb_bindings_get (gb_controls[i]);

    if (gb_buttons_contain (&buttons, button)
        || gb_buttons_contain (&buttons, gb_key_without_side (button)))
      return gb_controls[i];
  }
  return GB_KEY_NONE;
}

static void
take_from (GbKey control, GbButton button, const GbButtons *in_exchange)
{
  GbButtons former = gb_bindings_get (control), kept = { .len = 0 };

  for (guint i = 0; i < former.len; i++)
    if (former.at[i] != button && former.at[i] != gb_key_without_side (button))
      gb_buttons_add (&kept, former.at[i]);
  if (gb_buttons_select (&kept, gb_button_is_on_pad (button)).len == 0)
    for (guint i = 0; i < in_exchange->len; i++)
      gb_buttons_add (&kept, in_exchange->at[i]);
  store (control, &kept);
}

void
gb_bindings_assign (GbKey control, GbButton button)
{
  GbButtons former = gb_bindings_get (control);
  GbButtons replaced = gb_buttons_select (&former, gb_button_is_on_pad (button));
  GbButtons buttons = gb_buttons_select (&former, !gb_button_is_on_pad (button));
  GbKey owner = gb_bindings_find_control (button);

  if (owner != GB_KEY_NONE && owner != control)
    take_from (owner, button, &replaced);
  gb_buttons_add (&buttons, button);
  store (control, &buttons);
}

void
gb_bindings_reset (void)
{
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    g_autofree char *setting = gb_key_to_string (gb_controls[i]);

    g_settings_reset (gb_app_settings_get (), setting);
  }
}

gboolean
gb_bindings_check_overrides (GError **error)
{
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    g_autofree char *setting = gb_key_to_string (gb_controls[i]);
    g_auto (GStrv) names = get_names (gb_controls[i]);

    for (char **name = names; *name != NULL; name++) {
      if (gb_app_settings_is_overridden (setting) && gb_button_parse (*name) == GB_KEY_NONE) {
        g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                     _ ("“%s” is neither a key nor a pad button such as “pad:a”"), *name);
        return FALSE;
      }
    }
  }
  return TRUE;
}
