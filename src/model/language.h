#pragma once

/* Makes messages follow the user's locale. Each program calls it first. */
void gb_language_init (void);
