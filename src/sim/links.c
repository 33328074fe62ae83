#include "sim/links.h"

/* A full list moves to the end of the pool. It doubles and never shrinks, so the places that it
 * leaves behind add up to less than its own. */
static void
grow (GbLinkPool *pool, GbLinks *links)
{
  guint32 capacity = MAX (2 * links->capacity, 3);

  GB_ARRAY_RESERVE (*pool, pool->len + capacity);
  memset (pool->at + pool->len, 0, capacity * sizeof (GbLink));
  memcpy (pool->at + pool->len, pool->at + links->first, links->len * sizeof (GbLink));
  links->first = pool->len;
  links->capacity = capacity;
  pool->len += capacity;
}

GbLink *
gb_links_add (GbLinkPool *pool, GbLinks *links, GbLink link)
{
  GbLink *added;

  if (links->len == links->capacity)
    grow (pool, links);
  added = gb_links_get (pool, *links, links->len++);
  *added = link;
  return added;
}
