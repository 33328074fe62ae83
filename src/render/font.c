#include "render/font.h"

#include "model/error.h"
#include "render/svg-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#define SYSTEM_FONT "Cantarell, Sans Bold"

/* Text is set once at this size, in pixels, and its outline is scaled. */
#define NOMINAL_SIZE 64
#define MAX_KEPT_TEXTS 64

/* Another line must make the text this much larger to be worth it. */
#define GAIN_TO_WRAP 1.4

typedef struct {
  PangoLayout *layout;
  cairo_path_t *outline;
  GbBox box;
} Setting;

struct GbFont {
  PangoLayout *layout;
  GHashTable *settings;
  char *keys[MAX_KEPT_TEXTS]; /* theirs, so that the oldest can make way */
  guint n_set;
  char *path; /* fontconfig reads only files */
};

static void
setting_free (Setting *setting)
{
  cairo_path_destroy (setting->outline);
  g_object_unref (setting->layout);
  g_free (setting);
}

static GbFont *
font_new_from_map (PangoFontMap *map, PangoFontDescription *description)
{
  PangoContext *context = pango_font_map_create_context (map);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  cairo_font_options_t *options = cairo_font_options_create ();
  GbFont *font = g_new0 (GbFont, 1);

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_font_description_set_absolute_size (description, NOMINAL_SIZE * PANGO_SCALE);

  /* Digits of one width keep a running score still. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  font->layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_font_description (font->layout, description);
  pango_layout_set_attributes (font->layout, attributes);
  font->settings =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) setting_free);
  return font;
}

static char *
write_temporary (GBytes *data, GError **error)
{
  g_autofree char *path = NULL;
  int descriptor = g_file_open_tmp ("gizmoball-font-XXXXXX", &path, error);

  if (descriptor < 0)
    return NULL;
  g_close (descriptor, NULL);
  if (g_file_set_contents_full (path, g_bytes_get_data (data, NULL),
                                (gssize) g_bytes_get_size (data), G_FILE_SET_CONTENTS_NONE, 0600,
                                error))
    return g_steal_pointer (&path);
  g_unlink (path);
  return NULL;
}

/* Fontconfig knows older formats too, but Pango aborts on a map that has none of these. */
static gboolean
is_known_to_pango (const FcPattern *font)
{
  const char *const formats[] = { "TrueType", "CFF", NULL };
  FcChar8 *format = NULL;

  return FcPatternGetString (font, FC_FONTFORMAT, 0, &format) == FcResultMatch
         && g_strv_contains (formats, (const char *) format);
}

/* A map in which the file's font is the only one, so that any description chooses it. */
static PangoFontMap *
map_new_for_file (const char *path)
{
  FcConfig *config = FcConfigCreate ();
  PangoFontMap *map = NULL;

  if (FcConfigAppFontAddFile (config, (const FcChar8 *) path)) {
    const FcFontSet *fonts = FcConfigGetFonts (config, FcSetApplication);

    if (fonts->nfont > 0 && is_known_to_pango (fonts->fonts[0])) {
      map = pango_cairo_font_map_new_for_font_type (CAIRO_FONT_TYPE_FT);
      pango_fc_font_map_set_config (PANGO_FC_FONT_MAP (map), config);
    }
  }
  FcConfigDestroy (config);
  return map;
}

GbFont *
gb_font_new (GBytes *data, GError **error)
{
  g_autofree char *path = write_temporary (data, error);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string ("Sans");
  g_autoptr (PangoFontMap) map = NULL;
  GbFont *font;

  if (path == NULL)
    return NULL;
  map = map_new_for_file (path);
  if (map == NULL) {
    g_unlink (path);
    g_set_error_literal (error, GB_ERROR, GB_ERROR_FILE,
                         _ ("This is not a TrueType or OpenType font"));
    return NULL;
  }
  font = font_new_from_map (map, description);
  font->path = g_steal_pointer (&path);
  return font;
}

void
gb_font_free (GbFont *font)
{
  g_hash_table_unref (font->settings);
  g_object_unref (font->layout);
  if (font->path != NULL)
    g_unlink (font->path);
  g_free (font->path);
  g_free (font);
}

/* One for each thread, as Pango's own map is. */
static GbFont *
get_system_font (void)
{
  static GPrivate font = G_PRIVATE_INIT ((GDestroyNotify) gb_font_free);

  if (g_private_get (&font) == NULL) {
    g_autoptr (PangoFontDescription) description = pango_font_description_from_string (SYSTEM_FONT);

    g_private_set (&font, font_new_from_map (pango_cairo_font_map_get_default (), description));
  }
  return g_private_get (&font);
}

static GbBox
measure (PangoLayout *layout, int wrap_width)
{
  PangoRectangle extents;

  pango_layout_set_width (layout, wrap_width);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return (GbBox){ { extents.x, extents.y },
                  { extents.x + MAX (extents.width, 1), extents.y + MAX (extents.height, 1) } };
}

static double
get_fitting_scale (GbBox text, GbVec room)
{
  return MIN (room.x / gb_box_size (text).x, room.y / gb_box_size (text).y);
}

/* Tries ever narrower columns, and leaves the layout in the one that fills the room best. */
static GbBox
wrap_to_fit (PangoLayout *layout, GbVec room)
{
  GbBox box = measure (layout, -1);
  double best_scale = GAIN_TO_WRAP * get_fitting_scale (box, room);
  int best_width = -1;

  for (int width = (int) box.max.x * PANGO_SCALE * 3 / 4;
       width > NOMINAL_SIZE * PANGO_SCALE && room.y / gb_box_size (box).y > best_scale;
       width = width * 3 / 4) {
    box = measure (layout, width);
    if (get_fitting_scale (box, room) > best_scale) {
      best_scale = get_fitting_scale (box, room);
      best_width = width;
    }
  }
  return measure (layout, best_width);
}

static Setting *
set_text (PangoLayout *layout, const char *text, GbVec room, GbAlign align)
{
  static const PangoAlignment alignments[] = {
    [GB_ALIGN_CENTRE] = PANGO_ALIGN_CENTER,
    [GB_ALIGN_START] = PANGO_ALIGN_LEFT,
    [GB_ALIGN_END] = PANGO_ALIGN_RIGHT,
  };
  cairo_surface_t *nowhere = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (nowhere);
  Setting *setting = g_new (Setting, 1);

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_alignment (layout, alignments[align]);
  setting->box = wrap_to_fit (layout, room);
  pango_cairo_layout_path (cr, layout);
  setting->outline = cairo_copy_path (cr);
  setting->layout = pango_layout_copy (layout);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return setting;
}

static const Setting *
get_setting (GbFont *font, const char *text, GbVec room, GbAlign align)
{
  g_autofree char *key = g_strdup_printf ("%u %.2g %s", align, room.x / room.y, text);
  Setting *setting = g_hash_table_lookup (font->settings, key);
  char **slot;

  if (setting != NULL)
    return setting;
  slot = &font->keys[font->n_set++ % MAX_KEPT_TEXTS];
  if (*slot != NULL)
    g_hash_table_remove (font->settings, *slot);
  *slot = g_steal_pointer (&key);
  setting = set_text (font->layout, text, room, align);
  g_hash_table_insert (font->settings, *slot, setting);
  return setting;
}

/* Changes cr to the coordinates of the text that it returns, which is NULL if none can show. */
static const Setting *
enter_setting (GbFont *font, cairo_t *cr, const char *text, GbBox box, GbAlign align)
{
  static const double shares_of_slack[] = {
    [GB_ALIGN_CENTRE] = 0.5,
    [GB_ALIGN_START] = 0,
    [GB_ALIGN_END] = 1,
  };
  GbVec room = gb_box_size (box), slack;
  const Setting *setting;
  double scale;

  if (room.x <= 0 || room.y <= 0)
    return NULL;
  setting = get_setting (font != NULL ? font : get_system_font (), text, room, align);
  if (setting->outline->status != CAIRO_STATUS_SUCCESS)
    return NULL;
  scale = get_fitting_scale (setting->box, room);
  slack = gb_vec_step (room, gb_box_size (setting->box), -scale);

  cairo_translate (cr, box.min.x + slack.x * shares_of_slack[align], box.min.y + slack.y / 2);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -setting->box.min.x, -setting->box.min.y);
  return setting;
}

void
gb_font_trace (GbFont *font, cairo_t *cr, const char *text, GbBox box, GbAlign align)
{
  const Setting *setting;

  cairo_new_path (cr);
  cairo_save (cr);
  setting = enter_setting (font, cr, text, box, align);
  if (setting != NULL)
    cairo_append_path (cr, setting->outline);
  cairo_restore (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

void
gb_font_paint (GbFont *font, cairo_t *cr, const char *text, GbBox box, GbAlign align)
{
  cairo_surface_type_t target = cairo_surface_get_type (cairo_get_target (cr));
  gboolean is_svg = target == CAIRO_SURFACE_TYPE_SVG, is_pdf = target == CAIRO_SURFACE_TYPE_PDF;

  /* A viewer lacks the board's own font, so there the text lies unseen over its outlines. */
  gboolean needs_outlines = !is_pdf && (!is_svg || font != NULL);
  const Setting *setting;

  if (needs_outlines) {
    gb_font_trace (font, cr, text, box, align);
    cairo_fill (cr);
  }
  if (!is_svg && !is_pdf)
    return;

  cairo_save (cr);
  setting = enter_setting (font, cr, text, box, align);
  if (setting != NULL && is_svg)
    gb_svg_text_show (cr, setting->layout, !needs_outlines);
  else if (setting != NULL)
    pango_cairo_show_layout (cr, setting->layout);
  cairo_restore (cr);
}
