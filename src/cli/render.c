#include "cli/command.h"
#include "model/limits.h"
#include "render/picture.h"

#include <glib/gi18n.h>

#define MIN_SIZE 16
#define MAX_SIZE 8192

static char *at_option;
static int size_option = 1000;
static char *theme_option;

static const GOptionEntry options[] = {
  { "at", 0, 0, G_OPTION_ARG_STRING, &at_option, N_ ("Run the board for so long first"),
    N_ ("SECONDS") },
  { "size", 0, 0, G_OPTION_ARG_INT, &size_option, N_ ("The longer side, by default 1000"),
    N_ ("PIXELS") },
  { "theme", 0, 0, G_OPTION_ARG_FILENAME, &theme_option,
    N_ ("light (the default), dark, neon, contrast or a theme file"), N_ ("THEME") },
  G_OPTION_ENTRY_NULL,
};

static const GbTerm extensions[] = {
  [GB_PICTURE_PNG] = { ".png" },
  [GB_PICTURE_SVG] = { ".svg" },
  [GB_PICTURE_PDF] = { ".pdf" },
  { 0 },
};

static gboolean
check_call (const char *output, int *format, double *seconds, GError **error)
{
  const char *extension = strrchr (output, '.');

  if (size_option < MIN_SIZE || size_option > MAX_SIZE)
    return gb_command_refuse (error, _ ("--size must be from %d to %d"), MIN_SIZE, MAX_SIZE);
  return gb_command_parse_seconds ("--at", at_option, seconds, error)
         && gb_command_parse_choice (_ ("The picture’s extension"),
                                     extension != NULL ? extension : "", extensions, format, error);
}

static const GbTheme *
load_theme (GError **error)
{
  g_autoptr (GError) cause = NULL;
  const GbTheme *theme = gb_theme_load (theme_option != NULL ? theme_option : "light", &cause);

  if (theme == NULL)
    gb_command_refuse (error, "%s", cause->message);
  return theme;
}

static gboolean
render (char **operands, GError **error)
{
  const char *input = operands[0], *output = operands[1];
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const GbTheme *theme;
  int format = GB_PICTURE_PNG;
  double seconds = 0;

  if (!check_call (output, &format, &seconds, error)
      || !gb_command_check_distinct (output, input, error))
    return FALSE;
  theme = load_theme (error);
  if (theme == NULL)
    return FALSE;
  loaded = gb_command_load (input, error);
  if (loaded == NULL)
    return FALSE;

  world = gb_world_new (loaded->board);
  while (gb_world_get_ticks (world) < gb_seconds_to_ticks (seconds))
    gb_world_tick (world);
  bytes = gb_picture_encode (world, theme, (GbPictureFormat) format, size_option, error);
  return bytes != NULL && gb_command_write (bytes, output, error);
}

const GbCommand gb_command_render = {
  "render", N_ ("FILE OUT"), 2, N_ ("Draw a board as a PNG, SVG or PDF picture"), options, render,
};
