#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GbImporter) importer = gb_importer_new ("f");

  gb_read_pingball (importer, (const char *) data, size);
  fuzz_check_import (importer);
  return 0;
}
