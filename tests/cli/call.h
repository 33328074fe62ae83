/* Runs the real program, whose path is the test's argument. */
#pragma once

#include "formats/scratch.h"

#include <sys/wait.h>

enum {
  DONE,
  BAD_BOARD,
  BAD_CALL,
};

static inline void
init_calls (int *argc, char ***argv)
{
  g_autofree char *program = NULL;

  g_test_init (argc, argv, NULL);
  g_assert_cmpint (*argc, ==, 2);
  program = g_canonicalize_filename ((*argv)[1], NULL);
  g_setenv ("GIZMOBALL", program, TRUE);
}

/* Leaves the text in "board". */
static inline void
start_with_board (const char *text)
{
  enter_scratch_folder ();
  write_file ("board", text);
}

static inline void
assert_fits (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_error ("This:\n%s\ndoes not fit:\n%s", text, pattern);
}

/* The arguments are in the shell's syntax. Returns standard output. */
static inline char *
call (const char *arguments, int status, const char *errors_pattern)
{
  g_autofree char *line = g_strconcat ("\"$GIZMOBALL\" ", arguments, NULL);
  const char *argv[] = { "/bin/sh", "-c", line, NULL };
  g_autofree char *errors = NULL;
  char *output = NULL;
  int wait_status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               &errors, &wait_status, NULL));
  assert_fits (errors, errors_pattern);
  g_assert_true (WIFEXITED (wait_status));
  g_assert_cmpint (WEXITSTATUS (wait_status), ==, status);
  return output;
}

static inline void
assert_prints (const char *arguments, const char *output_pattern, const char *errors_pattern)
{
  g_autofree char *output = call (arguments, DONE, errors_pattern);

  assert_fits (output, output_pattern);
}

static inline void
assert_fails (const char *arguments, int status, const char *errors_pattern)
{
  g_autofree char *output = call (arguments, status, errors_pattern);

  g_assert_cmpstr (output, ==, "");
}
