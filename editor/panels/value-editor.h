/* The control that suits a property's type.
 *
 * It emits "entered" with the text that the user's value has in a file, and "abandoned" when they
 * give up typing one. Typed text is entered by Enter, or by moving the focus away. */
#pragma once

#include "edit/slot.h"

#include <gtk/gtk.h>

#define GB_TYPE_VALUE_EDITOR (gb_value_editor_get_type ())
G_DECLARE_FINAL_TYPE (GbValueEditor, gb_value_editor, GB, VALUE_EDITOR, GtkBox)

/* Edits the slot as if it were the given property. With no document it is a read-out, short enough
 * to follow as it changes. */
GbValueEditor *gb_value_editor_new (GbDocument *document, GbSlot slot, const GbProperty *property);

void gb_value_editor_show (GbValueEditor *self, const GbRecord *record);
