/* The commands of the text format that make gizmos. */
#include "formats/text-private.h"
#include "kinds/kinds.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define STANDARD_SIDE 20
#define STANDARD_RADIUS 0.5

enum {
  NAME,
  X,
  Y,
  N_BASIC_ARGUMENTS
};

static guint
count_further_numbers (const GbTextCall *call)
{
  guint n_numbers = gb_text_count_numbers (call->arguments + N_BASIC_ARGUMENTS);

  return MIN (n_numbers, call->n_arguments - N_BASIC_ARGUMENTS);
}

/* With no kind it adds the command's stand-in. The further fields may be empty. */
static const GbGizmo *
add_gizmo (GbTextCall *call, const GbKind *kind, GbField first, GbField second)
{
  char **arguments = call->arguments;
  const GbField fields[] = {
    { "name", arguments[NAME] }, { "x", arguments[X] }, { "y", arguments[Y] }, first, second, { 0 },
  };
  const GbGizmo *gizmo = kind != NULL
                           ? gb_importer_add_gizmo (call->importer, kind, fields)
                           : gb_stand_in_add (call->command->stand_in, call->importer, fields);

  if (gizmo != NULL)
    gb_text_take_colour_word (call, gizmo);
  return gizmo;
}

static const GbGizmo *
add_plain_gizmo (GbTextCall *call, const GbKind *kind)
{
  return add_gizmo (call, kind, (GbField){ 0 }, (GbField){ 0 });
}

static GbField
take_field (GbTextCall *call, const char *key)
{
  return (GbField){ key, call->arguments[call->n_used++] };
}

static gboolean
run_plain (GbTextCall *call)
{
  return add_plain_gizmo (call, (const GbKind *) call->command->classic->schema) != NULL;
}

static gboolean
run_circle (GbTextCall *call)
{
  GbField radius = count_further_numbers (call) == 1 ? take_field (call, "radius") : (GbField){ 0 };
  double number = STANDARD_RADIUS;

  if (add_gizmo (call, &gb_kind_circle_bumper, radius, (GbField){ 0 }) == NULL)
    return FALSE;
  if (radius.key != NULL && gb_number_parse (radius.text, &number, NULL)
      && number != STANDARD_RADIUS)
    gb_report_warn (&call->importer->report, _ ("Read “%s” as the circle’s radius"), radius.text);
  return TRUE;
}

/* NULL if the word names neither side. */
static const GbKind *
find_flipper (const char *side)
{
  static const GbTerm sides[] = { { "false" }, { "left" }, { "true" }, { "right" }, { 0 } };
  int index = gb_terms_find (sides, side);

  if (index < 0)
    return NULL;
  return index < 2 ? &gb_kind_left_flipper : &gb_kind_right_flipper;
}

gboolean
gb_text_run_flipper (GbTextCall *call)
{
  const GbClassic *classic = call->command->classic;
  const GbKind *named = find_flipper (gb_text_call_peek (call));
  const GbKind *kind = classic != NULL ? (const GbKind *) classic->schema : named;

  if (kind == NULL) {
    gb_report_warn (&call->importer->report, _ ("Read this flipper as a left one"));
    kind = &gb_kind_left_flipper;
  }
  call->n_used += kind == named;
  return add_plain_gizmo (call, kind) != NULL;
}

static gboolean
run_ball (GbTextCall *call)
{
  GbField x_velocity = { 0 }, y_velocity = { 0 };

  if (call->n_arguments >= N_BASIC_ARGUMENTS + 2) {
    x_velocity = take_field (call, "xVelocity");
    y_velocity = take_field (call, "yVelocity");
  }
  if (add_gizmo (call, &gb_kind_ball, x_velocity, y_velocity) == NULL)
    return FALSE;
  if (x_velocity.key == NULL)
    gb_report_warn (&call->importer->report, _ ("This ball has no velocity, and starts at rest"));
  return TRUE;
}

static gboolean
parse_point (char **words, GbVec *point)
{
  return gb_number_parse (words[0], &point->x, NULL) && gb_number_parse (words[1], &point->y, NULL);
}

/* Some programs wrote a size for the second corner, and some the corners as they were dragged. */
static gboolean
find_absorber_box (GbReport *report, GbVec first, GbVec second, GbBox *box)
{
  GbVec far_corner = gb_vec_add (first, second);

  *box = gb_box_between (first, second);
  if (second.x > first.x && second.y > first.y)
    return TRUE;
  if (MIN (second.x, second.y) > 0 && MAX (far_corner.x, far_corner.y) <= STANDARD_SIDE) {
    gb_report_warn (report, _ ("Read the absorber’s second corner as its width and height"));
    *box = (GbBox){ first, far_corner };
    return TRUE;
  }
  if (first.x == second.x || first.y == second.y)
    return FALSE;
  gb_report_warn (report, _ ("Put the absorber’s corners in order"));
  return TRUE;
}

static gboolean
add_absorber (GbTextCall *call, GbBox box)
{
  g_autofree char *x = gb_number_to_string (box.min.x);
  g_autofree char *y = gb_number_to_string (box.min.y);
  g_autofree char *width = gb_number_to_string (gb_box_size (box).x);
  g_autofree char *height = gb_number_to_string (gb_box_size (box).y);

  call->arguments[X] = x;
  call->arguments[Y] = y;
  return add_gizmo (call, &gb_kind_absorber, (GbField){ "width", width },
                    (GbField){ "height", height })
         != NULL;
}

static gboolean
run_absorber (GbTextCall *call)
{
  GbReport *report = &call->importer->report;
  GbVec first = { 0 }, second = { 0 };
  GbBox box;

  if (call->n_arguments == N_BASIC_ARGUMENTS && parse_point (call->arguments + X, &first)) {
    gb_report_warn (report, _ ("This absorber has only one corner, and covers one cell"));
    return run_plain (call);
  }
  call->n_used = MIN (call->n_arguments, N_BASIC_ARGUMENTS + 2);
  if (count_further_numbers (call) >= 2 && parse_point (call->arguments + X, &first)
      && parse_point (call->arguments + N_BASIC_ARGUMENTS, &second)
      && find_absorber_box (report, first, second, &box))
    return add_absorber (call, box);
  gb_report_warn (report,
                  _ ("Skipped “%s”, which needs its top left corner and then its bottom right one"),
                  call->arguments[NAME]);
  return FALSE;
}

static gboolean
run_stand_in (GbTextCall *call)
{
  return add_plain_gizmo (call, NULL) != NULL;
}

/* Its speed and its direction of growth have no counterpart, as its warning says. */
static gboolean
run_jezzmo (GbTextCall *call)
{
  call->n_used = MIN (call->n_arguments, N_BASIC_ARGUMENTS + 2);
  return run_stand_in (call);
}

/* One team's portals name the cell that balls come out at. Ours need a portal there. */
static gboolean
run_portal (GbTextCall *call)
{
  g_autofree char *exit = g_strconcat (call->arguments[NAME], "_exit", NULL);
  GbField far_end[4] = { { "name", exit } };

  if (count_further_numbers (call) < 2)
    return run_stand_in (call);
  far_end[X] = take_field (call, "x");
  far_end[Y] = take_field (call, "y");
  if (gb_text_count_numbers (call->arguments + X) < 2)
    return run_stand_in (call);

  /* The exit comes first, so that the reference means it even if its name is taken. */
  gb_importer_add_gizmo (call->importer, &gb_kind_portal, far_end);
  gb_report_warn (&call->importer->report, _ ("Added the portal “%s” where balls come out"), exit);
  return add_gizmo (call, NULL, (GbField){ "exit", exit }, (GbField){ 0 }) != NULL;
}

gboolean
gb_text_find_gizmo_command (const char *keyword, GbTextCommand *command)
{
  static const GbTextCommand particular[] = {
    { "Ball", "name x y vx vy", .run = run_ball },
    { "Absorber", "name x1 y1 x2 y2", .run = run_absorber },
    { "Circle", "name x y", .run = run_circle },
    { "LeftFlipper", "name x y", .run = gb_text_run_flipper },
    { "RightFlipper", "name x y", .run = gb_text_run_flipper },
    { "Portal", "name x y", .run = run_portal },
    { "Teleporter", "name x y", .run = run_portal },
    { "Jezzmo", "name x y", .run = run_jezzmo },
  };
  const GbClassic *classic = gb_classic_find_keyword (keyword);
  const GbStandIn *stand_in = classic == NULL ? gb_stand_in_find (keyword, GB_FORMAT_TEXT) : NULL;

  if (classic == NULL && stand_in == NULL)
    return FALSE;
  *command = (GbTextCommand){
    classic != NULL ? classic->keyword : stand_in->keyword,
    "name x y",
    N_BASIC_ARGUMENTS,
    classic != NULL ? run_plain : run_stand_in,
    classic,
    stand_in,
  };
  for (gsize i = 0; i < G_N_ELEMENTS (particular); i++) {
    if (g_str_equal (particular[i].keyword, command->keyword)) {
      command->usage = particular[i].usage;
      command->run = particular[i].run;
    }
  }
  return TRUE;
}
