#include "monkey.h"

#include <signal.h>
#include <unistd.h>

#define STEPS_PER_ROUND 300
#define HANG_SECONDS 60

static int first_seed = 1, n_steps = STEPS_PER_ROUND;
static const MonkeyApp *app;
static GRand *dice;

guint
monkey_roll (guint n)
{
  return (guint) g_rand_int_range (dice, 0, (gint32) n);
}

void
monkey_idle (guint milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  gdk_display_sync (gdk_display_get_default ());

  /* While a game runs there is always something more to do. */
  for (int i = 0; i < 8 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
  while (g_get_monotonic_time () < end)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);
}

static GPtrArray *
list_shown_windows (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GPtrArray *windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *each = toplevels; each != NULL; each = each->next)
    if (gtk_widget_get_visible (each->data))
      g_ptr_array_add (windows, g_object_ref (each->data));
  return windows;
}

/* A modal dialog if there is one, and otherwise mostly the window that has the focus. */
static GtkWindow *
choose_window (void)
{
  g_autoptr (GPtrArray) windows = list_shown_windows ();
  GtkWindow *chosen = windows->len > 0 ? windows->pdata[monkey_roll (windows->len)] : NULL;
  gboolean stays = monkey_roll (20) > 0;

  for (guint i = 0; i < windows->len; i++) {
    GtkWindow *window = windows->pdata[i];

    if (gtk_window_get_modal (window))
      return window;
    if (stays && gtk_window_is_active (window))
      chosen = window;
  }
  return chosen;
}

static const MonkeyMove *
choose_move (const MonkeyMove *moves)
{
  int total = 0;

  for (const MonkeyMove *move = moves; move->make != NULL; move++)
    total += move->weight;
  for (int left = (int) monkey_roll ((guint) total); left >= moves->weight; moves++)
    left -= moves->weight;
  return moves;
}

void
monkey_close_window (GtkWindow *window)
{
  g_test_message ("close the window");
  gtk_window_close (window);
}

static void
press_app_key (void)
{
  monkey_press_chord (app->keys[monkey_roll (g_strv_length ((char **) app->keys))]);
}

static void
take_step (void)
{
  GtkWindow *window = choose_window ();

  if (window == NULL) {
    gui_present (app->open_window (GTK_APPLICATION (g_application_get_default ())));
    return;
  }

  /* The first has links, which would start a browser. */
  if (ADW_IS_ABOUT_WINDOW (window) || (gtk_window_get_modal (window) && monkey_roll (25) == 0)) {
    g_test_message ("close %s", G_OBJECT_TYPE_NAME (window));
    gtk_window_close (window);
  } else if (!gtk_window_is_active (window) && monkey_roll (4) > 0) {
    monkey_focus (window);
  } else if (monkey_roll (10) == 0) {
    press_app_key ();
  } else if (GTK_IS_APPLICATION_WINDOW (window) && monkey_roll (2) == 0) {
    choose_move (app->moves)->make (window);
  } else {
    choose_move (monkey_hand_moves)->make (window);
  }
}

static void
close_everything (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GList *main_windows;

  monkey_let_go ();
  while (monkey_answer_chooser ())
    continue;
  monkey_track_widgets ();
  while ((main_windows = gtk_application_get_windows (application)) != NULL) {
    g_autoptr (GtkWindow) window = g_object_ref (main_windows->data);

    if (app->check != NULL)
      app->check (window);
    gtk_window_destroy (window);
  }
  monkey_await_at_most (GTK_TYPE_APPLICATION_WINDOW, 0);

  /* Work that fails after its window has closed says so in a dialog with no parent. */
  while (g_list_model_get_n_items (toplevels) > 0) {
    g_autoptr (GtkWindow) dialog = g_list_model_get_item (toplevels, 0);

    g_assert_true (ADW_IS_MESSAGE_DIALOG (dialog));
    gtk_window_destroy (dialog);
  }
  monkey_await_at_most (G_TYPE_OBJECT, 0);
}

static void
play_round (int seed, int n_round_steps)
{
  g_test_message ("Seed %d", seed);
  dice = g_rand_new_with_seed ((guint32) seed);
  monkey_enter_scratch ();
  for (int step = 0; step < n_round_steps; step++) {
    alarm (HANG_SECONDS);
    if (!monkey_answer_chooser ())
      take_step ();
    monkey_idle (monkey_roll (40) == 0 ? 300 : monkey_roll (3) * 8);
    monkey_track_widgets ();
  }
  alarm (HANG_SECONDS);
  close_everything ();
  alarm (0);
  g_clear_pointer (&dice, g_rand_free);
}

static void
test_rounds (void)
{
  for (int seed = first_seed, left = n_steps; left > 0; seed++, left -= STEPS_PER_ROUND)
    play_round (seed, MIN (left, STEPS_PER_ROUND));
}

/* A debugger or a sanitizer then shows where it hung. */
static void
on_hang (int number)
{
  abort ();
}

/* GTK says these in any application: the first when two buttons are down at once or a window is
 * dragged, the second now and then of the parts of its own scroll bars. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && (g_str_has_prefix (fields[i].value, "Broken accounting of active state")
            || g_str_has_prefix (fields[i].value, "Trying to snapshot GtkGizmo")))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
monkey_main (const MonkeyApp *chosen_app, int argc, char **argv)
{
  static const GOptionEntry options[] = {
    { "from", 0, 0, G_OPTION_ARG_INT, &first_seed, "The seed of the first round", "SEED" },
    { "steps", 0, 0, G_OPTION_ARG_INT, &n_steps, "How many steps to take in all", "N" },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  gui_start (&argc, &argv);
  g_option_context_add_main_entries (context, options, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  g_assert_no_error (error);

  app = chosen_app;
  monkey_start_census ();
  g_log_set_writer_func (write_log, NULL, NULL);
  signal (SIGALRM, on_hang);
  g_test_add_func (app->test_path, test_rounds);
  return g_test_run ();
}
