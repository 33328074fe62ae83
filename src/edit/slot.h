/* One value that can be edited: a property of a record, or of a step in an action list. */
#pragma once

#include "edit/steps.h"

typedef struct {
  GbId id;
  const GbProperty *property;
  guint step; /* GB_STEP_NONE for a property of the record itself */
} GbSlot;

/* A value that a reference may take. */
typedef struct {
  const char *text;  /* as in a file */
  const char *label; /* translated */
  const char *note;  /* what sort of thing it is, translated; may be NULL */
} GbChoice;

/* The record or the step that holds the value, given the record with the slot's id. NULL once it
 * has gone. */
const GbRecord *gb_slot_get_holder (GbSlot slot, const GbRecord *record);

/* A copy of the holder and its property, which is how the value is best shown. The new value of a
 * Set or a Glide comes instead as that property of its target. NULL once the holder has gone. */
GbRecord *gb_slot_interpret (GbSlot slot, const GbIndex *index, const GbProperty **property);

/* Whether the value makes any difference, as the holder's other values are now. */
gboolean gb_slot_is_used (GbSlot slot, const GbIndex *index);

/* The text is spelt as in a file. */
gboolean gb_document_set_slot (GbDocument *self, GbSlot slot, const char *text, GError **error);

/* These add to a number, as far as its range allows. The second adds to each record's own, and
 * leaves it to a group to move its members. */
GbChange *gb_plan_add_to_step (GbDocument *document, GbSlot slot, double amount, GError **error);
GbChange *gb_plan_add_to_values (GbDocument *document, const GbIdSet *ids, const char *key,
                                 double amount);

/* The first so many of the GbChoice that suit a reference and have the search in their labels. They
 * borrow from the board. */
GArray *gb_slot_list_choices (GbSlot slot, const GbIndex *index, const char *search, guint most);

/* What people call the value that a reference has. */
const char *gb_slot_get_label (GbSlot slot, const GbIndex *index, const char *text);

/* Whether it names an event or an action, in which case an empty one means the target's first. */
gboolean gb_property_names_a_term (const GbProperty *property);
