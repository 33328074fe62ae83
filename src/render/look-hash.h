/* Tells looks apart, so that equal ones can share a sprite. */
#pragma once

#include "model/look.h"

#include <string.h>

static inline guint64
gb_hash_stir (guint64 hash, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  hash = (hash ^ bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

/* The text may be NULL. */
guint64 gb_hash_text (guint64 hash, const char *text);
guint64 gb_hash_look (const GbLook *look);
