/* One writer for each syntax. A board bound for a standard format must be reduced to it first. */
#pragma once

#include "formats/load.h"

/* The format is GB_FORMAT_GB or GB_FORMAT_6170. */
void gb_write_xml (GString *out, const GbBoard *board, GbFormat format);

void gb_write_text (GString *out, const GbBoard *board);

/* The XML schema that every .gb, and every 6.170 export, is valid under. */
void gb_write_xsd (GString *out);
