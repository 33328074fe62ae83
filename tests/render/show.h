/* A board under test, each frame of which is drawn both by a scene and as a picture. */
#pragma once

#include "canvas.h"
#include "formats/texts.h"
#include "render/picture.h"
#include "render/scene.h"
#include "support/runs.h"

#define RED 0xffff0000U
#define BLUE 0xff0000ffU
#define TABLE get_flat_theme ()->table

static const GbView view = { 400, 400, 1, 20, { 0, 0 } };

typedef struct {
  GbLoaded *loaded;
  GbPlaces *places;
  GbScene *scene;
  GbWorld *world;
} Show;

static inline void
show_free (Show *show)
{
  gb_world_free (show->world);
  gb_scene_free (show->scene);
  gb_places_free (show->places);
  gb_loaded_free (show->loaded);
  g_free (show);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Show, show_free)

static inline Show *
show_new (const char *settings, const char *gizmos, const char *resources)
{
  g_autofree char *text = g_strdup_printf (
    "<board version='1' gravity='0' %s><gizmos>%s</gizmos><resources>%s</resources></board>",
    settings, gizmos, resources);
  Show *show = g_new (Show, 1);

  show->loaded = load (text);
  g_assert_cmpuint (show->loaded->warnings->len, ==, 0);
  show->places = gb_places_new (show->loaded->board);
  show->scene = gb_scene_new (show->loaded->board, show->places);
  show->world = gb_world_new (show->loaded->board);
  return show;
}

static inline Canvas *
draw_after (Show *show, double seconds)
{
  g_autoptr (Canvas) picture = canvas_new (&view);
  Canvas *frame = canvas_new (&view);

  test_run (show->world, seconds, GB_ID_NONE);
  gb_scene_draw_run (show->scene, frame, &view, get_flat_theme (), show->world, 1);
  gb_picture_paint (picture, &view, get_flat_theme (), show->world);
  g_assert_cmpint (get_greatest_difference (frame, picture), <, 100);
  return frame;
}

static inline guint32
get_pixel_after (Show *show, double seconds, double x, double y)
{
  g_autoptr (Canvas) canvas = draw_after (show, seconds);

  return get_pixel (canvas, &view, x, y);
}

static inline guint32
get_design_pixel (Show *show, double x, double y)
{
  g_autoptr (Canvas) canvas = canvas_new (&view);

  gb_scene_draw_design (show->scene, canvas, &view, get_flat_theme ());
  return get_pixel (canvas, &view, x, y);
}

static inline void
change_record (Show *show, GbId id, const char *settings)
{
  GbBoard *board = show->loaded->board;
  g_autoptr (GbBoard) before = gb_board_copy (board);
  g_autoptr (GbChange) change = gb_change_new ();

  test_board_set (board, id, settings);
  gb_change_add (change, gb_board_get (before, id), gb_board_get (board, id));
  gb_places_put (show->places, id, gb_board_get (board, id));
  gb_scene_apply (show->scene, change);
}

static inline GbId
find_record (const Show *show, const char *tag)
{
  GB_BOARD_FOR_EACH (record, show->loaded->board)
    if (g_str_equal (record->schema->tag, tag))
      return record->id;
  g_return_val_if_reached (GB_ID_NONE);
}

/* The resources may hold a font called F. */
static inline Canvas *
draw_text (const char *text, const char *resources)
{
  g_autofree char *gizmos = g_markup_printf_escaped (
    "<display name='D' x='2' y='2' width='8' height='2' panel='false' font='%s' text='%s'/>",
    *resources != '\0' ? "F" : "", text);
  g_autoptr (Show) show = show_new ("", gizmos, resources);

  return draw_after (show, 0);
}
