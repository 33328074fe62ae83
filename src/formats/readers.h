/* One reader for each syntax. Each sets the importer's format and feeds it the whole file. */
#pragma once

#include "formats/importer.h"
#include "formats/stream.h"

/* .gb, and the 6.170 XML that it extends. */
void gb_read_xml (GbImporter *importer, GbStream *stream);

void gb_read_text (GbImporter *importer, const char *data, gsize length);
void gb_read_pingball (GbImporter *importer, const char *data, gsize length);

/* Whether the line starts as one of the format does. A Pingball line may pass both tests. */
gboolean gb_is_pingball_line (const char *line);
gboolean gb_is_text_line (const char *line);
