#pragma once

#include <glib.h>

#define GB_ERROR (gb_error_quark ())

typedef enum {
  GB_ERROR_SYNTAX,    /* text that means nothing */
  GB_ERROR_RANGE,     /* a value outside its property's range */
  GB_ERROR_LIMIT,     /* past one of the limits in limits.h */
  GB_ERROR_PLACEMENT, /* an overlap, or a gizmo off the board */
  GB_ERROR_NAME,      /* a name that is empty or taken */
  GB_ERROR_FILE,      /* a file that is no board */
} GbError;

GQuark gb_error_quark (void);
