#include "panels/row-keys.h"

#define SEARCH_MICROSECONDS_PER_FRAME 10000

void
gb_row_keys_init (GbRowKeys *self, GbListPage *page)
{
  *self = (GbRowKeys){ page, g_array_new (FALSE, FALSE, sizeof (guint)),
                       g_array_new (FALSE, FALSE, sizeof (guint)), .is_stale = TRUE };
}

void
gb_row_keys_clear (GbRowKeys *self)
{
  g_array_unref (self->matching);
  g_array_unref (self->candidates);
  g_strfreev (self->words);
}

void
gb_row_keys_set_search (GbRowKeys *self, const char *search)
{
  g_strfreev (self->words);
  self->words = gb_search_split (search);
  self->is_stale = TRUE;
}

static gboolean
matches (const GbRowKeys *self, guint key)
{
  g_auto (GbRowText) text = { 0 };

  if (self->words == NULL)
    return TRUE;
  GB_LIST_PAGE_GET_CLASS (self->page)->describe (self->page, key, &text);
  return gb_row_text_matches (&text, self->words);
}

/* Where keys go that are yet to be matched. */
static GArray *
get_intake (GbRowKeys *self)
{
  return self->words != NULL ? self->candidates : self->matching;
}

gboolean
gb_row_keys_work (GbRowKeys *self)
{
  gint64 deadline = g_get_monotonic_time () + SEARCH_MICROSECONDS_PER_FRAME;

  if (self->is_stale) {
    self->is_stale = FALSE;
    self->n_searched = 0;
    g_array_set_size (self->matching, 0);
    g_array_set_size (self->candidates, 0);
    GB_LIST_PAGE_GET_CLASS (self->page)->list (self->page, get_intake (self));
  }
  while (self->n_searched < self->candidates->len) {
    guint key = g_array_index (self->candidates, guint, self->n_searched++);

    if (matches (self, key))
      g_array_append_val (self->matching, key);
    if (g_get_monotonic_time () > deadline)
      return FALSE;
  }
  self->n_searched = 0;
  g_array_set_size (self->candidates, 0);
  return TRUE;
}

guint
gb_row_keys_get (const GbRowKeys *self, guint position)
{
  return !self->is_stale && position < self->matching->len
           ? g_array_index (self->matching, guint, position)
           : GB_ROW_NONE;
}

guint
gb_row_keys_find (const GbRowKeys *self, guint key)
{
  for (guint position = 0; position < self->matching->len && !self->is_stale; position++)
    if (g_array_index (self->matching, guint, position) == key)
      return position;
  return GB_ROW_NONE;
}

/* How many of the keys come before this one. */
static guint
count_before (const GbRowKeys *self, const GArray *keys, guint key)
{
  GbListPageClass *class = GB_LIST_PAGE_GET_CLASS (self->page);
  guint low = 0, high = keys->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (class->compare (self->page, g_array_index (keys, guint, middle), key) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* A search that is under way starts again, since it may or may not have passed the key. */
static gboolean
prepare_to_patch (GbRowKeys *self)
{
  self->is_stale |= self->candidates->len > 0;
  return !self->is_stale;
}

void
gb_row_keys_put (GbRowKeys *self, guint key)
{
  if (prepare_to_patch (self) && matches (self, key))
    g_array_insert_val (self->matching, count_before (self, self->matching, key), key);
}

void
gb_row_keys_append (GbRowKeys *self, guint key)
{
  if (!self->is_stale)
    g_array_append_val (get_intake (self), key);
}

void
gb_row_keys_drop (GbRowKeys *self, guint key)
{
  guint position = prepare_to_patch (self) ? gb_row_keys_find (self, key) : GB_ROW_NONE;

  if (position != GB_ROW_NONE)
    g_array_remove_index (self->matching, position);
}

void
gb_row_keys_drop_below (GbRowKeys *self, guint key)
{
  if (self->is_stale)
    return;
  g_array_remove_range (self->matching, 0, count_before (self, self->matching, key));
  self->n_searched = MAX (self->n_searched, count_before (self, self->candidates, key));
}
