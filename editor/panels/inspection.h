/* What rows of the property table edit as one: a record, a step, or many records of any kinds.
 *
 * It emits "changed" when any of them has changed: at once for one, and soon after for many. */
#pragma once

#include "edit/slot.h"
#include "play/game.h"

#define GB_TYPE_INSPECTION (gb_inspection_get_type ())
G_DECLARE_FINAL_TYPE (GbInspection, gb_inspection, GB, INSPECTION, GObject)

/* The inspected records of one schema. */
typedef struct {
  const GbRecord *first;
  GbPropertySet mixed; /* in which any other differs from the first */
  guint count;
} GbSample;

/* A value as it is best shown. */
typedef struct {
  const GbRecord *holder; /* a reference; NULL once the records have gone */
  const GbProperty *property;
  gboolean is_mixed;
  gboolean can_reset;
} GbReading;

/* The step is GB_STEP_NONE for the record itself. */
GbInspection *gb_inspection_new (GbDocument *document, GbId id, guint step);

/* Reads the values that the records have in a game of the document's board. */
GbInspection *gb_inspection_new_live (GbDocument *document, GbGame *game, GbId id);

/* Turns to these records instead. */
void gb_inspection_set_ids (GbInspection *self, const GbIdSet *ids);

gboolean gb_inspection_is_of_many (GbInspection *self);

/* NULL if it is live, since those values can only be read. */
GbDocument *gb_inspection_get_document (GbInspection *self);

/* Of GbSample, the commonest first. Lent until the next change. */
const GArray *gb_inspection_get_samples (GbInspection *self);

/* The properties that all the records have, and that it makes sense to give one value. */
GPtrArray *gb_inspection_list_shared (GbInspection *self);

/* That of the first record. */
GbSlot gb_inspection_get_slot (GbInspection *self, const GbProperty *property);

GbReading gb_inspection_read (GbInspection *self, const GbProperty *property);

/* Whether the value makes a difference to any of the records. */
gboolean gb_inspection_uses (GbInspection *self, const GbProperty *property);

/* Whether the two would be shown alike. */
gboolean gb_reading_equal (const GbReading *a, const GbReading *b);

/* The text is spelt as in a file; NULL gives each record its own default. */
gboolean gb_inspection_set (GbInspection *self, const GbProperty *property, const char *text,
                            GError **error);

/* Adds to each record's own number, as far as its range allows. */
GbChange *gb_inspection_plan_adding (GbInspection *self, const GbProperty *property, double amount,
                                     GError **error);
