/* A list of some of a document's records, by id. It follows edits at the cost of what they touch,
 * and its selection is the document's. Make one with its "document" property. */
#pragma once

#include "edit/document.h"
#include "panels/list-page.h"

#define GB_TYPE_RECORD_PAGE (gb_record_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GbRecordPage, gb_record_page, GB, RECORD_PAGE, GbListPage)

struct _GbRecordPageClass {
  GbListPageClass parent;

  /* Whether the record has a row. */
  gboolean (*lists) (GbRecordPage *self, const GbRecord *record);
  /* Optional: whether an edit moves rows, or changes which other records have one. */
  gboolean (*reorders) (GbRecordPage *self, const GbEdit *edit);
};

GbDocument *gb_record_page_get_document (GbRecordPage *self);

/* NULL once it has gone. */
const GbRecord *gb_record_page_get_record (GbRecordPage *self, GbId id);

/* Brings a gizmo or a wire into view on the canvas. It will do as a class's choose function. */
void gb_record_page_go_to (GbListPage *page, guint id);
