/* Short lists, one to a ball, of what is near it or touches it. They share one pool, so that a
 * snapshot copies them all at once. */
#pragma once

#include "sim/array.h"

/* What a touch remembers from one tick to the next. */
typedef struct {
  gboolean announced;  /* it has raised its hit */
  float impulse, grip; /* from which the solver starts */
} GbBearing;

typedef struct {
  guint32 other;
  union {
    guint32 pair;      /* for a neighbour */
    GbBearing bearing; /* for a solid that is touched */
  };
} GbLink;

typedef GB_ARRAY (GbLink) GbLinkPool;

typedef struct {
  guint32 first, len, capacity;
} GbLinks;

static inline GbLink *
gb_links_get (const GbLinkPool *pool, GbLinks links, guint32 index)
{
  return &pool->at[links.first + index];
}

/* NULL if there is none. */
static inline GbLink *
gb_links_find (const GbLinkPool *pool, GbLinks links, guint32 other)
{
  for (guint32 i = 0; i < links.len; i++)
    if (gb_links_get (pool, links, i)->other == other)
      return gb_links_get (pool, links, i);
  return NULL;
}

/* The last link takes its place. */
static inline void
gb_links_remove (GbLinkPool *pool, GbLinks *links, GbLink *link)
{
  links->len--;
  *link = *gb_links_get (pool, *links, links->len);
}

/* Pointers into the pool do not survive this. */
GbLink *gb_links_add (GbLinkPool *pool, GbLinks *links, GbLink link);
