#include "widgets/key-hints.h"

#include "model/step.h"
#include "widgets/clickables.h"
#include "widgets/keyboard.h"

#include <glib/gi18n.h>

/* More would not fit on any screen. */
#define MAX_HINTS 24
#define MAX_ROWS 3

typedef struct {
  GbKey key;
  const char *purpose; /* translated, or a gizmo's name */
} Hint;

typedef struct {
  Hint at[MAX_HINTS];
  guint len;
} Hints;

static void
add_hint (Hints *hints, GbKey key, const char *purpose)
{
  for (guint i = 0; i < hints->len; i++)
    if (hints->at[i].key == key && g_str_equal (hints->at[i].purpose, purpose))
      return;
  if (hints->len < MAX_HINTS && key != GB_KEY_NONE)
    hints->at[hints->len++] = (Hint){ key, purpose };
}

/* A flipper explains itself, but that something is a button or a logic part tells a player nothing.
 */
static const char *
get_purpose (const GbGizmo *target, guint action)
{
  const GbKind *kind = gb_gizmo_get_kind (target);

  if (!gb_gizmo_is (target, GB_TRAIT_BODILESS))
    return _ (kind->schema.label);
  if (action == GB_ACTION_DEFAULT || kind->press_action != kind->release_action)
    return target->name;
  return _ (kind->actions[action].label);
}

static void
add_steering (Hints *hints, const GbActionList *list)
{
  const GbSteps *steps = list->steps;

  for (guint i = 0; i < steps->len; i++) {
    const GbStep *step = steps->at[i];
    const char *target = gb_step_get_target (step, list);

    if (gb_step_get_type (step) == GB_STEP_STEER && target != NULL) {
      add_hint (hints, step->back_key, target);
      add_hint (hints, step->forth_key, target);
    }
  }
}

static void
collect_hints (Hints *hints, const GbBoard *board)
{
  g_autoptr (GPtrArray) clickables = gb_clickables_find (board);

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (wire != NULL && gb_source_is_key (wire->source))
      add_hint (hints, wire->source.key,
                get_purpose (gb_board_get_gizmo (board, wire->target), wire->action));
    else if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST))
      add_steering (hints, (const GbActionList *) gizmo);
  }
  for (guint i = 0; i < clickables->len; i++)
    add_hint (hints, GB_KEY_MOUSE_LEFT,
              _ (((const GbRecord *) clickables->pdata[i])->schema->label));
}

static GtkLabel *
append_label (GtkBox *row, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_single_line_mode (GTK_LABEL (label), TRUE);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (row, label);
  return GTK_LABEL (label);
}

static char *
capitalise (const char *text)
{
  GString *result = g_string_new (*text != '\0' ? g_utf8_next_char (text) : "");

  return g_string_free (
    g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (text))), FALSE);
}

/* Takes all the hints of one purpose out of the list, so that it is shown once. */
static void
append_purpose (GtkFlowBox *rows, const char *purpose, Hints *hints)
{
  g_autofree char *caption = capitalise (purpose);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));

  for (Hint *hint = hints->at; hint < hints->at + hints->len; hint++) {
    g_autofree char *label = NULL;

    if (g_strcmp0 (hint->purpose, purpose) != 0)
      continue;
    label = gb_keyboard_get_label (hint->key);
    append_label (row, label, "key-cap");
    hint->purpose = NULL;
  }
  gtk_label_set_ellipsize (append_label (row, caption, "key-purpose"), PANGO_ELLIPSIZE_END);
  /* Each is centred by itself: a flow box that is centred as a whole shrinks to one column. */
  gtk_widget_set_halign (GTK_WIDGET (row), GTK_ALIGN_CENTER);
  gtk_flow_box_append (rows, GTK_WIDGET (row));
}

GtkWidget *
gb_key_hints_new (const GbBoard *board)
{
  const char *description = gb_board_get_settings (board)->description;
  GtkWidget *rows =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "can-focus", FALSE,
                  "can-target", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  Hints hints = { .len = 0 };
  guint n_purposes = 0;

  collect_hints (&hints, board);
  for (guint i = 0; i < hints.len; i++) {
    if (hints.at[i].purpose != NULL) {
      append_purpose (GTK_FLOW_BOX (rows), hints.at[i].purpose, &hints);
      n_purposes++;
    }
  }
  if (n_purposes == 0)
    append_purpose (GTK_FLOW_BOX (rows),
                    *description != '\0' ? description : _ ("This board uses no keys"), &hints);
  gtk_flow_box_set_max_children_per_line (GTK_FLOW_BOX (rows), MAX (n_purposes, 1));
  gtk_flow_box_set_min_children_per_line (GTK_FLOW_BOX (rows),
                                          (n_purposes + MAX_ROWS - 1) / MAX_ROWS);
  return rows;
}
