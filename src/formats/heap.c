/* A fifth of a large board's load goes on the kernel handing out memory a small page at a time. */
#define _DEFAULT_SOURCE /* NOLINT: for madvise() */

#include "formats/heap.h"

#include <sys/mman.h>

#define HUGE_PAGE_BYTES ((gsize) 2 << 20)
#define MAX_BYTES ((gsize) 30 << 20)

/* As mallopt(3) describes, glibc maps a large block apart, but once one has been freed it takes the
 * next of that size, up to 32 MiB, from the heap, and keeps it there. */
void
gb_heap_expect (gsize n_bytes)
{
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  gsize size = MIN (n_bytes, MAX_BYTES);
  char *block;
  gsize n_unaligned;

  if (size < 2 * HUGE_PAGE_BYTES)
    return;
  g_free (g_malloc (size));
  block = g_malloc (size);
  n_unaligned = -GPOINTER_TO_SIZE (block) % HUGE_PAGE_BYTES;
  madvise (block + n_unaligned, size - n_unaligned, MADV_HUGEPAGE);
  g_free (block);
#endif
}
