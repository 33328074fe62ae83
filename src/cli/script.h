/* The input that "gizmoball run" gives a world, each piece at its own time. */
#pragma once

#include "sim/world.h"

typedef struct GbScript GbScript;

/* From the values of --key and of --pointer. Either list may be NULL. */
GbScript *gb_script_parse (char **keys, char **pointers, GError **error);
void gb_script_free (GbScript *script);

/* Call it before each tick. */
void gb_script_send_due (GbScript *script, GbWorld *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbScript, gb_script_free)
