/* A board's button in the library, with its picture, description and best score. */
#pragma once

#include "library/listing.h"

#define GB_TYPE_CARD (gb_card_get_type ())
G_DECLARE_FINAL_TYPE (GbCard, gb_card, GB, CARD, GtkButton)

GbCard *gb_card_new (const char *path);
GbListing *gb_card_get_listing (GbCard *self);
void gb_card_refresh (GbCard *self);
