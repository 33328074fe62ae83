#include "panels/inspection.h"

#include "edit/commands.h"
#include "model/value.h"

/* Many records in a game are read again at a pace that keeps the cost to a small share of the time.
 */
#define MIN_LIVE_MILLISECONDS 30
#define LIVE_RECORDS_PER_MILLISECOND 100

struct _GbInspection {
  GObject parent;

  GbDocument *document;
  GbSubject *subject; /* the document, or a game of its board */
  GbIdSet *ids;
  guint step;
  GArray *samples;
  gboolean is_sampled;
  guint source; /* that will report a change */
};

G_DEFINE_FINAL_TYPE (GbInspection, gb_inspection, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_sample (GbSample *sample)
{
  gb_record_unref (sample->first);
}

static void
add_to_samples (GArray *samples, const GbRecord *record)
{
  GbSample first = { record, .count = 1 };

  for (guint i = 0; i < samples->len; i++) {
    GbSample *sample = &g_array_index (samples, GbSample, i);

    if (sample->first->schema == record->schema) {
      sample->mixed |= gb_record_compare (sample->first, record);
      sample->count++;
      return;
    }
  }
  gb_record_ref (record);
  g_array_append_val (samples, first);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const GbSample *) b)->count - (int) ((const GbSample *) a)->count;
}

const GArray *
gb_inspection_get_samples (GbInspection *self)
{
  if (self->is_sampled)
    return self->samples;
  g_array_set_size (self->samples, 0);
  GB_ID_SET_FOR_EACH (id, self->ids) {
    const GbRecord *record = gb_subject_watch (self->subject, id);

    if (record != NULL)
      add_to_samples (self->samples, record);
  }
  g_array_sort (self->samples, compare_counts);
  self->is_sampled = TRUE;
  return self->samples;
}

/* NULL once the records have gone. */
static const GbRecord *
get_first (GbInspection *self)
{
  const GArray *samples = gb_inspection_get_samples (self);

  return samples->len > 0 ? g_array_index (samples, GbSample, 0).first : NULL;
}

/* The schema's property that has the same key and means the same, or NULL. */
static const GbProperty *
find_alike (const GbSchema *schema, const GbProperty *property)
{
  const GbProperty *found = gb_schema_find (schema, property->key);

  return found != NULL && found->type == property->type && found->choices == property->choices
             && g_strcmp0 (found->unit, property->unit) == 0
             && g_strcmp0 (found->referent_tag, property->referent_tag) == 0
           ? found
           : NULL;
}

/* A name must differ, and a shape or a list of steps is no single value. */
static gboolean
can_be_shared (const GbProperty *property)
{
  return !gb_property_is_owned (property) || property->type == GB_VALUE_REFERENCE
         || (property->type == GB_VALUE_TEXT && !property->required);
}

GPtrArray *
gb_inspection_list_shared (GbInspection *self)
{
  const GArray *samples = gb_inspection_get_samples (self);
  GPtrArray *shared = g_ptr_array_new ();

  if (samples->len == 0)
    return shared;
  GB_SCHEMA_FOR_EACH (property, get_first (self)->schema) {
    gboolean is_shared = can_be_shared (property);

    for (guint i = 1; i < samples->len && is_shared; i++)
      is_shared = find_alike (g_array_index (samples, GbSample, i).first->schema, property) != NULL;
    if (is_shared)
      g_ptr_array_add (shared, (gpointer) property);
  }
  return shared;
}

GbSlot
gb_inspection_get_slot (GbInspection *self, const GbProperty *property)
{
  const GbRecord *first = get_first (self);

  return (GbSlot){ first != NULL ? first->id : GB_ID_NONE, property, self->step };
}

static gboolean
values_equal (const GbReading *a, const GbReading *b)
{
  g_autofree char *text = NULL, *other_text = NULL;

  if (!gb_property_is_owned (a->property))
    return gb_record_get_number (a->holder, a->property)
           == gb_record_get_number (b->holder, b->property);
  text = gb_value_to_string (a->holder, a->property);
  other_text = gb_value_to_string (b->holder, b->property);
  return g_str_equal (text, other_text);
}

gboolean
gb_reading_equal (const GbReading *a, const GbReading *b)
{
  return a->property == b->property && a->is_mixed == b->is_mixed
         && (a->is_mixed || values_equal (a, b));
}

/* Words and shapes are the user's own work, to which no default is a likely answer. */
static gboolean
can_reset (const GbReading *reading)
{
  return !reading->property->required && !gb_property_is_owned (reading->property)
         && (reading->is_mixed || !gb_value_is_default (reading->holder, reading->property));
}

static GbReading
read_step (GbInspection *self, const GbProperty *property)
{
  GbReading reading = { 0 };

  reading.holder = gb_slot_interpret (gb_inspection_get_slot (self, property),
                                      gb_document_get_index (self->document), &reading.property);
  reading.can_reset =
    reading.holder != NULL && reading.property == property && can_reset (&reading);
  return reading;
}

static GbReading
read_records (GbInspection *self, const GbProperty *property)
{
  const GArray *samples = gb_inspection_get_samples (self);
  GbReading whole = { 0 };

  for (guint i = 0; i < samples->len; i++) {
    const GbSample *sample = &g_array_index (samples, GbSample, i);
    GbReading part = { sample->first, find_alike (sample->first->schema, property) };

    if (part.property == NULL)
      continue;
    part.is_mixed = gb_property_set_has (sample->mixed, sample->first->schema, part.property);
    if (whole.holder == NULL)
      whole = (GbReading){ gb_record_ref (part.holder), part.property };
    whole.is_mixed |= part.is_mixed || (i > 0 && !values_equal (&whole, &part));
    whole.can_reset |= can_reset (&part);
  }
  return whole;
}

GbReading
gb_inspection_read (GbInspection *self, const GbProperty *property)
{
  return self->step != GB_STEP_NONE ? read_step (self, property) : read_records (self, property);
}

gboolean
gb_inspection_uses (GbInspection *self, const GbProperty *property)
{
  GB_ID_SET_FOR_EACH (id, self->ids)
    if (gb_slot_is_used ((GbSlot){ id, property, self->step },
                         gb_document_get_index (self->document)))
      return TRUE;
  return FALSE;
}

static char *
spell_default (GbInspection *self, const GbProperty *property)
{
  const GbRecord *step =
    gb_slot_get_holder (gb_inspection_get_slot (self, property), get_first (self));
  g_autoptr (GbRecord) fresh = gb_record_new (step->schema);

  return gb_value_to_string (fresh, property);
}

gboolean
gb_inspection_set (GbInspection *self, const GbProperty *property, const char *text, GError **error)
{
  g_autofree char *usual = NULL;

  if (self->step == GB_STEP_NONE)
    return gb_document_set_values (self->document, self->ids, property->key, text, error);
  if (text == NULL)
    text = usual = spell_default (self, property);
  return gb_document_set_slot (self->document, gb_inspection_get_slot (self, property), text,
                               error);
}

GbChange *
gb_inspection_plan_adding (GbInspection *self, const GbProperty *property, double amount,
                           GError **error)
{
  if (self->step == GB_STEP_NONE)
    return gb_plan_add_to_values (self->document, self->ids, property->key, amount);
  return gb_plan_add_to_step (self->document, gb_inspection_get_slot (self, property), amount,
                              error);
}

static gboolean
emit_changed (gpointer data)
{
  GB_INSPECTION (data)->source = 0;
  g_signal_emit (data, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
report_change (GbInspection *self)
{
  self->is_sampled = FALSE;
  g_clear_handle_id (&self->source, g_source_remove);
  if (!gb_inspection_is_of_many (self))
    g_signal_emit (self, changed_signal, 0);
  else
    self->source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_changed, self, NULL);
}

/* How a step reads depends on other records too. */
static void
on_subject_changed (GbInspection *self, const GbChange *change)
{
  gboolean is_touched = self->step != GB_STEP_NONE;

  for (guint i = 0; i < gb_change_get_length (change) && !is_touched; i++)
    is_touched = gb_id_set_has (self->ids, gb_change_get_edit (change, i)->id);
  if (is_touched)
    report_change (self);
}

static void
on_game_changed (GbInspection *self, const GbChange *change)
{
  if (!gb_inspection_is_of_many (self))
    on_subject_changed (self, change);
}

static gboolean
read_again (gpointer data)
{
  GB_INSPECTION (data)->is_sampled = FALSE;
  return emit_changed (data);
}

/* A game reports the changes of only one gizmo. */
static void
on_game_moved (GbInspection *self)
{
  guint wait = MIN_LIVE_MILLISECONDS + gb_id_set_count (self->ids) / LIVE_RECORDS_PER_MILLISECOND;

  if (gb_inspection_is_of_many (self) && self->source == 0)
    self->source = g_timeout_add (wait, read_again, self);
}

void
gb_inspection_set_ids (GbInspection *self, const GbIdSet *ids)
{
  gb_id_set_free (self->ids);
  self->ids = gb_id_set_copy (ids);
  report_change (self);
}

gboolean
gb_inspection_is_of_many (GbInspection *self)
{
  return gb_id_set_count (self->ids) > 1;
}

GbDocument *
gb_inspection_get_document (GbInspection *self)
{
  return GB_IS_DOCUMENT (self->subject) ? self->document : NULL;
}

static void
gb_inspection_finalize (GObject *object)
{
  GbInspection *self = GB_INSPECTION (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_array_unref (self->samples);
  gb_id_set_free (self->ids);
  g_object_unref (self->subject);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_inspection_parent_class)->finalize (object);
}

static void
gb_inspection_class_init (GbInspectionClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_inspection_finalize;
  changed_signal = g_signal_new ("changed", GB_TYPE_INSPECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gb_inspection_init (GbInspection *self)
{
  self->samples = g_array_new (FALSE, FALSE, sizeof (GbSample));
  g_array_set_clear_func (self->samples, (GDestroyNotify) clear_sample);
}

static GbInspection *
new_inspection (GbDocument *document, GbSubject *subject, GbId id, guint step)
{
  GbInspection *self = g_object_new (GB_TYPE_INSPECTION, NULL);

  self->document = g_object_ref (document);
  self->subject = g_object_ref (subject);
  self->ids = gb_id_set_new_single (id);
  self->step = step;
  return self;
}

GbInspection *
gb_inspection_new (GbDocument *document, GbId id, guint step)
{
  GbInspection *self = new_inspection (document, GB_SUBJECT (document), id, step);

  g_signal_connect_object (document, "changed", G_CALLBACK (on_subject_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GbInspection *
gb_inspection_new_live (GbDocument *document, GbGame *game, GbId id)
{
  GbInspection *self = new_inspection (document, GB_SUBJECT (game), id, GB_STEP_NONE);

  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "ticked", G_CALLBACK (on_game_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_game_moved), self, G_CONNECT_SWAPPED);
  return self;
}
