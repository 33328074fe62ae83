/* The keys of a GbListPage's rows: those that its class lists, narrowed by a search. */
#pragma once

#include "panels/list-page.h"

typedef struct {
  GbListPage *page;
  GArray *matching;
  GArray *candidates; /* of a search, which has got so far: */
  guint n_searched;
  GStrv words;       /* NULL if there is no search */
  gboolean is_stale; /* they may name what has gone, and are all to be listed anew */
} GbRowKeys;

void gb_row_keys_init (GbRowKeys *self, GbListPage *page);
void gb_row_keys_clear (GbRowKeys *self);

void gb_row_keys_set_search (GbRowKeys *self, const char *search);

/* Does one frame's share of listing and searching. Returns whether all is done. */
gboolean gb_row_keys_work (GbRowKeys *self);

/* Both give GB_ROW_NONE if there is no such row. */
guint gb_row_keys_get (const GbRowKeys *self, guint position);
guint gb_row_keys_find (const GbRowKeys *self, guint key);

void gb_row_keys_put (GbRowKeys *self, guint key);
void gb_row_keys_append (GbRowKeys *self, guint key);
void gb_row_keys_drop (GbRowKeys *self, guint key);
void gb_row_keys_drop_below (GbRowKeys *self, guint key);
