#include "model/nearby.h"

char *
gb_find_nearby (const char *relative_path)
{
  static const char *const folders[] = { "..", "../..", "../../.." };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *guess = g_build_filename (program, folders[i], relative_path, NULL);
    g_autofree char *path = g_canonicalize_filename (guess, NULL);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
  return NULL;
}
