/* Something that a board is expected to do when it is played with certain inputs. */
#pragma once

#include "model/input.h"
#include "model/record.h"

typedef enum {
  GB_EXPECT_EVENT,
  GB_EXPECT_NO_EVENT,
  GB_EXPECT_SCORE,
} GbExpectation;

typedef struct {
  GbRecord record;
  char *name;
  GbExpectation expectation;
  char *gizmo;
  char *event; /* empty for the gizmo's default */
  int times;
  double score;
  double seconds;
  GbInputs *inputs;
} GbCheck;

extern const GbSchema gb_check_schema;

GbCheck *gb_check_new (void);
void gb_check_unref (const GbCheck *check);

/* NULL for any other record, and for NULL. */
static inline const GbCheck *
gb_record_as_check (const GbRecord *record)
{
  return record != NULL && record->schema->type == GB_RECORD_CHECK ? (const GbCheck *) record
                                                                   : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbCheck, gb_check_unref)
