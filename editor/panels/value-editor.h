/* The control that suits a property's type.
 *
 * It emits "entered" with the text that the user's value has in a file, and "abandoned" when they
 * give up typing one. Typed text is entered by Enter, or by moving the focus away. */
#pragma once

#include "panels/inspection.h"

#include <gtk/gtk.h>

#define GB_TYPE_VALUE_EDITOR (gb_value_editor_get_type ())
G_DECLARE_FINAL_TYPE (GbValueEditor, gb_value_editor, GB, VALUE_EDITOR, GtkBox)

/* Edits a property as if it were the one that it reads as. In a game it is a read-out, short enough
 * to follow as it changes. */
GbValueEditor *gb_value_editor_new (GbInspection *inspection, const GbProperty *property,
                                    const GbProperty *read_as);

void gb_value_editor_show (GbValueEditor *self, const GbReading *reading);

/* Whether it holds text that is not yet the value. */
gboolean gb_value_editor_is_typed (GbValueEditor *self);

/* Takes the focus, and enters any such text. */
void gb_value_editor_settle (GbValueEditor *self);
