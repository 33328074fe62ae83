/* A picture of a stamp. It is read and painted on another thread, when it is first in view. */
#pragma once

#include "edit/stamps.h"

#include <gtk/gtk.h>

#define GB_TYPE_STAMP_PICTURE (gb_stamp_picture_get_type ())
G_DECLARE_FINAL_TYPE (GbStampPicture, gb_stamp_picture, GB, STAMP_PICTURE, GtkWidget)

GtkWidget *gb_stamp_picture_new (const GbStamp *stamp);
