#include "widgets/key-hints.h"

#include "desktop/input/pads.h"
#include "desktop/settings.h"
#include "model/step.h"
#include "widgets/clickables.h"
#include "widgets/keyboard.h"

#include <glib/gi18n.h>

/* More would not fit on any screen. */
#define MAX_HINTS 24

/* In pixels. A line of caps leaves the rest of the player's side panel to its caption. */
#define MAX_LINE_WIDTH 160
#define GAP 4

typedef struct {
  GbKey key;
  const char *purpose; /* translated, or a gizmo's name */
} Hint;

typedef struct {
  Hint at[MAX_HINTS];
  guint len;
} Hints;

struct _GbKeyHints {
  AdwBin parent;

  GbGameInput *input;
  Hints hints;
};

G_DEFINE_FINAL_TYPE (GbKeyHints, gb_key_hints, ADW_TYPE_BIN)

/* A control goes by the name that it has in the options, whatever it works. */
static void
add_hint (Hints *hints, GbKey key, const char *purpose)
{
  if (gb_key_is_control (key))
    purpose = gb_control_get_label (key);
  for (guint i = 0; i < hints->len; i++)
    if (hints->at[i].key == key && g_str_equal (hints->at[i].purpose, purpose))
      return;
  if (hints->len < MAX_HINTS && key != GB_KEY_NONE)
    hints->at[hints->len++] = (Hint){ key, purpose };
}

/* A flipper explains itself, but that something is a button or a logic part tells a player nothing.
 */
static const char *
get_purpose (const GbWorld *world, const GbWire *wire)
{
  const GbGizmo *target = gb_board_get_gizmo (gb_world_get_board (world), wire->target);
  const GbKind *kind = gb_gizmo_get_kind (target);
  guint action = wire->action;

  if (!gb_gizmo_is (target, GB_TRAIT_BODILESS))
    return _ (kind->schema.label);
  if (action == GB_ACTION_DEFAULT || kind->press_action != kind->release_action)
    return gb_world_translate (world, target->name);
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
collect_hints (Hints *hints, const GbWorld *world)
{
  const GbBoard *board = gb_world_get_board (world);
  g_autoptr (GPtrArray) clickables = gb_clickables_find (world);

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (wire != NULL && gb_source_is_key (wire->source))
      add_hint (hints, wire->source.key, get_purpose (world, wire));
    else if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST))
      add_steering (hints, (const GbActionList *) gizmo);
  }
  for (guint i = 0; i < clickables->len; i++)
    add_hint (hints, GB_KEY_MOUSE_LEFT,
              _ (((const GbRecord *) clickables->pdata[i])->schema->label));
}

static char *
capitalise (const char *text)
{
  GString *result = g_string_new (*text != '\0' ? g_utf8_next_char (text) : "");

  return g_string_free (
    g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (text))), FALSE);
}

/* With a pad plugged in, its buttons are shown in place of all but the first key. */
static GbButtons
find_buttons (GbKeyHints *self, const char *purpose)
{
  gboolean has_pad = gb_pads_are_present (gb_pads_get ());
  GbButtons shown = { .len = 0 };

  for (const Hint *hint = self->hints.at; hint < self->hints.at + self->hints.len; hint++) {
    GbButtons all, keys, pad;

    if (!g_str_equal (hint->purpose, purpose))
      continue;
    all = gb_game_input_get_buttons (self->input, hint->key);
    keys = gb_buttons_select (&all, FALSE);
    pad = gb_buttons_select (&all, TRUE);
    gb_buttons_add (&shown, keys.at[0]);
    if (has_pad)
      gb_buttons_add (&shown, pad.at[0]);
    else if (gb_key_is_control (hint->key))
      gb_buttons_add (&shown, keys.at[1]);
  }
  return shown;
}

static int
measure_width (GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* A flow box would set the caps in columns as wide as the widest. */
static GtkWidget *
new_lines_of_caps (const GbButtons *buttons)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP), *line = NULL;

  for (guint i = 0; i < buttons->len; i++) {
    GtkWidget *cap = gb_keyboard_new_caps (&(GbButtons){ .at = { buttons->at[i] }, .len = 1 });

    if (line == NULL || measure_width (line) + GAP + measure_width (cap) > MAX_LINE_WIDTH) {
      line = g_object_new (GTK_TYPE_BOX, "spacing", GAP, "halign", GTK_ALIGN_END, NULL);
      gtk_box_append (GTK_BOX (lines), line);
    }
    gtk_box_append (GTK_BOX (line), cap);
  }
  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  return lines;
}

static GtkWidget *
new_row (GbKeyHints *self, const char *purpose)
{
  g_autofree char *caption = capitalise (purpose);
  GbButtons buttons = find_buttons (self, purpose);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, GAP);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 12,
                  "max-width-chars", 30, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "key-purpose");
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), new_lines_of_caps (&buttons));
  return row;
}

static gboolean
is_first_of_purpose (const Hints *hints, guint index)
{
  for (guint i = 0; i < index; i++)
    if (g_str_equal (hints->at[i].purpose, hints->at[index].purpose))
      return FALSE;
  return TRUE;
}

static void
rebuild (GbKeyHints *self)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (guint i = 0; i < self->hints.len; i++)
    if (is_first_of_purpose (&self->hints, i))
      gtk_box_append (GTK_BOX (rows), new_row (self, self->hints.at[i].purpose));
  adw_bin_set_child (ADW_BIN (self), rows);
}

static int
get_rank (const Hint *hint)
{
  int rank = 0;

  while (rank < GB_N_CONTROLS && gb_controls[rank] != hint->key)
    rank++;
  return rank;
}

static int
compare_hints (const void *a, const void *b, void *data)
{
  return get_rank (a) - get_rank (b);
}

GtkWidget *
gb_key_hints_new_for_view (GbPlayView *view)
{
  GbKeyHints *self = g_object_new (GB_TYPE_KEY_HINTS, "can-focus", FALSE, "can-target", FALSE,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  self->input = g_object_ref (gb_play_view_get_input (view));
  collect_hints (&self->hints, gb_game_get_world (gb_play_view_get_game (view)));
  g_qsort_with_data (self->hints.at, (int) self->hints.len, sizeof (Hint), compare_hints, NULL);

  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    g_autofree char *setting = gb_key_to_string (gb_controls[i]);
    g_autofree char *signal = g_strconcat ("changed::", setting, NULL);

    g_signal_connect_object (gb_app_settings_get (), signal, G_CALLBACK (rebuild), self,
                             G_CONNECT_SWAPPED);
  }
  g_signal_connect_object (gb_pads_get (), "plugged", G_CALLBACK (rebuild), self,
                           G_CONNECT_SWAPPED);
  rebuild (self);
  return GTK_WIDGET (self);
}

static void
gb_key_hints_finalize (GObject *object)
{
  g_object_unref (GB_KEY_HINTS (object)->input);
  G_OBJECT_CLASS (gb_key_hints_parent_class)->finalize (object);
}

static void
gb_key_hints_class_init (GbKeyHintsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_key_hints_finalize;
}

static void
gb_key_hints_init (GbKeyHints *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-hints");
}
