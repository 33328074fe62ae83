#include "model/change.h"

struct GbChange {
  GArray *edits;
};

static void
clear_edit (GbEdit *edit)
{
  gb_record_unref (edit->before);
  gb_record_unref (edit->after);
}

GbChange *
gb_change_new (void)
{
  GbChange *change = g_atomic_rc_box_new (GbChange);

  change->edits = g_array_new (FALSE, FALSE, sizeof (GbEdit));
  g_array_set_clear_func (change->edits, (GDestroyNotify) clear_edit);
  return change;
}

GbChange *
gb_change_ref (GbChange *change)
{
  return g_atomic_rc_box_acquire (change);
}

static void
clear_change (GbChange *change)
{
  g_array_unref (change->edits);
}

void
gb_change_free (GbChange *change)
{
  g_atomic_rc_box_release_full (change, (GDestroyNotify) clear_change);
}

static gboolean
is_rewired (const GbRecord *before, const GbRecord *after)
{
  return gb_record_as_wire (before) != NULL
         && !gb_wire_equal (gb_record_as_wire (before), gb_record_as_wire (after));
}

void
gb_change_add (GbChange *change, const GbRecord *before, const GbRecord *after)
{
  GbEdit edit = { .touched = G_MAXUINT64 };

  if (before == after)
    return;
  if (before != NULL && after != NULL && before->schema == after->schema)
    edit.touched = gb_record_compare (before, after);
  if (edit.touched == 0 && !is_rewired (before, after))
    return;
  edit.id = (before != NULL ? before : after)->id;
  edit.before = gb_record_ref (before);
  edit.after = gb_record_ref (after);
  g_array_append_val (change->edits, edit);
}

guint
gb_change_get_length (const GbChange *change)
{
  return change->edits->len;
}

const GbEdit *
gb_change_get_edit (const GbChange *change, guint index)
{
  if (index + GB_RECORDS_AHEAD < change->edits->len) {
    const GbEdit *ahead = &g_array_index (change->edits, GbEdit, index + GB_RECORDS_AHEAD);

    gb_record_prefetch (ahead->before);
    gb_record_prefetch (ahead->after);
  }
  return &g_array_index (change->edits, GbEdit, index);
}

const GbEdit *
gb_change_find (const GbChange *change, GbId id)
{
  for (guint i = 0; i < change->edits->len; i++)
    if (gb_change_get_edit (change, i)->id == id)
      return gb_change_get_edit (change, i);
  return NULL;
}

void
gb_change_reverse (GbChange *change)
{
  for (guint i = 0; i < change->edits->len; i++) {
    GbEdit *edit = &g_array_index (change->edits, GbEdit, i);

    *edit = (GbEdit){ edit->id, edit->after, edit->before, edit->touched };
  }
}

gboolean
gb_edit_touches (const GbEdit *edit, gboolean (*test) (const GbProperty *property))
{
  if (edit->touched == G_MAXUINT64)
    return TRUE;
  for (GbPropertySet left = edit->touched; left != 0; left &= left - 1)
    if (test (&edit->after->schema->properties[__builtin_ctzll (left)]))
      return TRUE;
  return FALSE;
}
