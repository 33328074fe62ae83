#include "widgets/key-hints.h"

#include "widgets/keyboard.h"

#include <glib/gi18n.h>

/* More would not fit on any screen. */
#define MAX_HINTS 24

typedef struct {
  GbKey key;
  const GbKind *kind; /* of a gizmo that it is wired to */
} Hint;

static guint
collect_hints (const GbBoard *board, Hint hints[MAX_HINTS])
{
  guint n_hints = 0;

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);
    const GbKind *kind;
    guint i = 0;

    if (wire == NULL || !gb_source_is_key (wire->source))
      continue;
    kind = gb_gizmo_get_kind (gb_board_get_gizmo (board, wire->target));
    while (i < n_hints && (hints[i].key != wire->source.key || hints[i].kind != kind))
      i++;
    if (i == n_hints && n_hints < MAX_HINTS)
      hints[n_hints++] = (Hint){ wire->source.key, kind };
  }
  return n_hints;
}

static void
append_label (GtkBox *row, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (row, label);
}

/* Takes all the hints of one kind out of the list, so that its name is shown once. */
static void
append_kind (GtkBox *row, const GbKind *kind, Hint *hints, guint n_hints)
{
  for (Hint *hint = hints; hint < hints + n_hints; hint++) {
    g_autofree char *label = NULL;

    if (hint->kind != kind)
      continue;
    label = gb_keyboard_get_label (hint->key);
    append_label (row, label, "key-cap");
    hint->kind = NULL;
  }
  append_label (row, _ (kind->schema.label), "key-purpose");
}

GtkWidget *
gb_key_hints_new (const GbBoard *board)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  Hint hints[MAX_HINTS];
  guint n_hints = collect_hints (board, hints);

  for (guint i = 0; i < n_hints; i++)
    if (hints[i].kind != NULL)
      append_kind (GTK_BOX (row), hints[i].kind, hints, n_hints);
  if (n_hints == 0)
    append_label (GTK_BOX (row), _ ("This board uses no keys"), "key-purpose");
  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  return row;
}
