#pragma once

/* Marks "context|text" in a table whose strings are translated with Q_(). */
#define NQ_(text) (text)

/* Makes messages follow the user's locale. Each program calls it first. */
void gb_language_init (void);

/* For messages that are about to go into a file, which must be the same in every locale. */
void gb_language_use_english (void);
