/* A board as the library lists it. It emits "changed" when a worker thread has looked at the file.
 */
#pragma once

#include <gtk/gtk.h>

#define GB_TYPE_LISTING (gb_listing_get_type ())
G_DECLARE_FINAL_TYPE (GbListing, gb_listing, GB, LISTING, GObject)

GbListing *gb_listing_new (const char *path);

/* Looks at the file, unless neither it nor the theme has changed since the last time. */
void gb_listing_refresh (GbListing *self, int device_scale);

const char *gb_listing_get_path (GbListing *self);

/* Until the file has been read, its name and nothing. If it cannot be, the description says why. */
const char *gb_listing_get_name (GbListing *self);
const char *gb_listing_get_description (GbListing *self);

/* Both are NULL unless the file has been read. */
const char *gb_listing_get_hash (GbListing *self);
GdkPaintable *gb_listing_get_picture (GbListing *self);

gboolean gb_listing_keeps_score (GbListing *self);

/* Searches the name, the description and the file's name. */
gboolean gb_listing_matches (GbListing *self, const char *words);
