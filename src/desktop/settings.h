/* The user's settings, which both apps share. data/org.gizmoball.Gizmoball.gschema.xml lists them.
 */
#pragma once

#include <gio/gio.h>

/* Lent for the life of the process, to the main thread. Read, write, bind and watch it like any
 * other; since it outlives every widget, connect with g_signal_connect_object(). */
GSettings *gb_app_settings_get (void);

/* Gives a key a value for this run, which is never stored. The text is in GVariant's notation, but
 * a string needs no quotes. If the user then changes the setting, that is stored as usual. */
gboolean gb_app_settings_override (const char *key, const char *text, GError **error);
gboolean gb_app_settings_is_overridden (const char *key);

/* For values that the program stores unasked, such as a window's size: it leaves an overridden key
 * alone. Takes a floating reference. */
void gb_app_settings_remember (const char *key, GVariant *value);

/* For a key that lists files, latest first. It holds URIs, since a path need not be UTF-8. Listing
 * a file drops the oldest of any that are then too many. */
void gb_app_settings_list_file (const char *key, const char *path, guint most);
void gb_app_settings_unlist_file (const char *key, const char *path);
