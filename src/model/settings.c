#include "model/settings.h"

#include "geometry/trig.h"
#include "model/limits.h"

#include <glib/gi18n.h>

static const GbTerm backdrop_fits[] = {
  [GB_BACKDROP_STRETCHED] = { "stretch", N_ ("Stretched") },
  [GB_BACKDROP_TILED] = { "tile", N_ ("Tiled") },
  { 0 },
};

static const GbProperty properties[] = {
  { "name", N_ ("Name"), N_ ("The title that players see"), .type = GB_VALUE_TEXT,
    .offset = offsetof (GbSettings, name), .initial_text = "" },
  { "description", N_ ("Description"), N_ ("What the board is and how to play it"),
    .type = GB_VALUE_TEXT, .offset = offsetof (GbSettings, description), .initial_text = "",
    .is_prose = TRUE },
  { "width", N_ ("Width"), N_ ("The distance between the side walls"), N_ ("L"), GB_VALUE_WHOLE,
    GB_SECTION_PLACE, offsetof (GbSettings, width), .min = 1, .max = GB_MAX_BOARD_SIDE,
    .initial = 20 },
  { "height", N_ ("Height"), N_ ("The distance between the top and bottom walls"), N_ ("L"),
    GB_VALUE_WHOLE, GB_SECTION_PLACE, offsetof (GbSettings, height), .min = 1,
    .max = GB_MAX_BOARD_SIDE, .initial = 20 },
  { "gravity", N_ ("Gravity"), N_ ("How fast balls gain speed as they fall"), N_ ("L/s²"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbSettings, gravity), .min = -1000, .max = 1000,
    .initial = 25 },
  { "gravityAngle", N_ ("Gravity angle"), N_ ("Where gravity pulls, clockwise from straight down"),
    N_ ("°"), GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (GbSettings, gravity_degrees),
    .min = -360, .max = 360 },
  { "friction1", N_ ("Friction by time"),
    N_ ("The share of its speed that a ball loses each second"), N_ ("/s"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (GbSettings, drag_per_second), .min = 0, .max = 100,
    .initial = 0.025 },
  { "friction2", N_ ("Friction by distance"),
    /* Translators: “/L” is a unit. L is the side of one cell of the board. */
    N_ ("The share of its speed that a ball loses over each L"), N_ ("/L"), GB_VALUE_NUMBER,
    GB_SECTION_MOTION, offsetof (GbSettings, drag_per_length), .min = 0, .max = 100,
    .initial = 0.025 },
  { "sleeping", N_ ("Resting balls sleep"),
    N_ ("Balls that have come to rest cost nothing until they are disturbed"),
    .type = GB_VALUE_SWITCH, GB_SECTION_MOTION, offsetof (GbSettings, sleeping), .initial = TRUE },
  { "freeStuckBalls", N_ ("Free stuck balls"),
    N_ ("A ball that lies still for ten seconds is knocked loose, unless it waits for the player"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (GbSettings, frees_stuck_balls) },
  { "music", N_ ("Music"), N_ ("A sound that loops in place of the usual music"),
    .type = GB_VALUE_REFERENCE, GB_SECTION_LOOK, offsetof (GbSettings, music),
    .referent = GB_REFERENT_RESOURCE, .referent_tag = "sound" },
  { "backdrop", N_ ("Backdrop"), N_ ("An image under everything else"), .type = GB_VALUE_REFERENCE,
    GB_SECTION_LOOK, offsetof (GbSettings, backdrop), .referent = GB_REFERENT_RESOURCE,
    .referent_tag = "image" },
  { "backdropFit", N_ ("Backdrop fit"), N_ ("How the image covers the board"),
    .type = GB_VALUE_CHOICE, GB_SECTION_LOOK, offsetof (GbSettings, backdrop_fit),
    .choices = backdrop_fits },
  { "tileWidth", N_ ("Tile width"), N_ ("The width of one tile of a tiled backdrop"), N_ ("L"),
    GB_VALUE_NUMBER, GB_SECTION_LOOK, offsetof (GbSettings, tile_width), .min = 0.25,
    .max = GB_MAX_BOARD_SIDE, .initial = 4 },
  { 0 },
};

const GbSchema gb_settings_schema = {
  GB_RECORD_SETTINGS,  "board",    N_ ("Board"), N_ ("The size of the board and the forces on it"),
  sizeof (GbSettings), properties,
};

GbVec
gb_settings_get_gravity (const GbSettings *settings)
{
  return gb_vec_turn (gb_vec (0, settings->gravity), gb_direction (settings->gravity_degrees));
}
