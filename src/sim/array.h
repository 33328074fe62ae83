/* Typed, growable arrays. GArray's calls and untyped elements cost too much inside a tick. */
#pragma once

#include <glib.h>

#define GB_NO_INDEX G_MAXUINT32

#define GB_ARRAY(Type)                                                                             \
  struct {                                                                                         \
    Type *at;                                                                                      \
    guint32 len, capacity;                                                                         \
  }

typedef GB_ARRAY (guint32) GbIndices;

#define GB_ARRAY_SET_CAPACITY(array, wanted)                                                       \
  ((array).capacity = (wanted),                                                                    \
   (array).at = g_realloc_n ((array).at, (array).capacity, sizeof *(array).at))

#define GB_ARRAY_RESERVE(array, wanted)                                                            \
  (G_LIKELY ((wanted) <= (array).capacity)                                                         \
     ? (array).at                                                                                  \
     : GB_ARRAY_SET_CAPACITY (array, (wanted) + (array).capacity / 4 + 16))

/* The new last element, to be assigned to. Pointers into the array do not survive this. */
#define GB_ARRAY_PUSH(array)                                                                       \
  (*(GB_ARRAY_RESERVE (array, (array).len + 1), &(array).at[(array).len++]))

/* Adds the index unless its flag says that it is listed, without a branch. The list must have room
 * for one more either way. */
static inline void
gb_indices_add_once (GbIndices *list, guint32 index, guint8 *is_listed)
{
  list->at[list->len] = index;
  list->len += !*is_listed;
  *is_listed = TRUE;
}

/* For a copy of a struct, whose array still points at the original's elements. */
#define GB_ARRAY_UNSHARE(array)                                                                    \
  ((array).capacity = (array).len,                                                                 \
   (array).at = g_memdup2 ((array).at, (array).len * sizeof *(array).at))

/* Elements pushed meanwhile are visited too. */
#define GB_ARRAY_FOR_EACH(index, array) for (guint32 index = 0; (index) < (array).len; (index)++)
