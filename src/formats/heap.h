#pragma once

#include <glib.h>

/* A hint that this thread is about to make small allocations of so many bytes in all. */
void gb_heap_expect (gsize n_bytes);
