#include "bench/peer.h"

#include "geometry/trig.h"
#include "kinds/kinds.h"
#include "model/limits.h"

#include <chipmunk/chipmunk.h>

/* Chipmunk has no arcs, so they become chords of at most this angle. */
#define CHORD_DEGREES 10

/* Thin outer walls would let most fast balls out. */
#define WALL_RADIUS 5

#define SWING_TICKS 20
#define SWING_SPEED (1080 * GB_RADIANS_PER_DEGREE)

typedef struct {
  cpBody *body;
  double next_speed;
} Flipper;

typedef struct {
  TestEngine engine;
  cpSpace *space;
  const GbSettings *settings;
  GPtrArray *balls, *bodies, *shapes;
  GArray *flippers[TEST_FLAP_TICKS]; /* by key, less one */
  int ticks;
} Peer;

static cpVect
to_peer (GbVec v)
{
  return cpv (v.x, v.y);
}

static void
add_shape (Peer *peer, cpShape *shape, const GbGizmo *gizmo)
{
  cpShapeSetElasticity (shape, gizmo->elasticity);
  g_ptr_array_add (peer->shapes, cpSpaceAddShape (peer->space, shape));
}

static cpBody *
add_body (Peer *peer, cpBody *body, GbVec position)
{
  cpBodySetPosition (body, to_peer (position));
  g_ptr_array_add (peer->bodies, cpSpaceAddBody (peer->space, body));
  return body;
}

static void
add_edge (Peer *peer, cpBody *body, const GbGizmo *gizmo, const GbEdge *edge, double bend_degrees)
{
  int n_chords = (int) ceil (fabs (bend_degrees) / CHORD_DEGREES);
  cpVect from = to_peer (edge->origin);

  if (!gb_edge_is_arc (edge)) {
    add_shape (
      peer,
      edge->inverse_length2 == 0
        ? cpCircleShapeNew (body, edge->radius, from)
        : cpSegmentShapeNew (body, from, cpvadd (from, to_peer (edge->span)), edge->radius),
      gizmo);
    return;
  }
  for (int i = 0; i <= n_chords; i++) {
    GbVec direction =
      gb_vec_turn (edge->span, gb_direction (bend_degrees * ((double) i / n_chords - 0.5)));
    cpVect to = to_peer (gb_vec_step (edge->origin, direction, edge->arc_radius));

    if (i > 0)
      add_shape (peer, cpSegmentShapeNew (body, from, to, edge->radius), gizmo);
    from = to;
  }
}

static void
add_outline (Peer *peer, cpBody *body, const GbGizmo *gizmo, GbFrame frame)
{
  GbShape outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  cpVect corners[G_N_ELEMENTS (outline.few)];

  if (outline.filled) {
    for (guint i = 0; i < outline.n_vertices; i++)
      corners[i] = to_peer (gb_frame_apply (frame, outline.few[i].point));
    add_shape (peer,
               cpPolyShapeNew (body, (int) outline.n_vertices, corners, cpTransformIdentity, 0),
               gizmo);
    return;
  }
  for (guint i = 0; i < gb_shape_count_edges (&outline); i++) {
    GbEdge edge = gb_shape_get_edge (&outline, i, frame);

    add_edge (peer, body, gizmo, &edge, gb_shape_get_vertex (&outline, i)->bend_degrees);
  }
}

static void
update_velocity (cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds)
{
  const GbSettings *settings = cpBodyGetUserData (body);
  cpVect velocity = cpBodyGetVelocity (body);
  double drag =
    settings->drag_per_second + settings->drag_per_length * sqrt (cpvlengthsq (velocity));

  cpBodyUpdateVelocity (body, gravity, 1 - drag * seconds, seconds);
}

static void
add_ball (Peer *peer, const GbTranslatable *ball)
{
  cpBody *body =
    add_body (peer, cpBodyNew (ball->mass, 0.4 * ball->mass * ball->radius * ball->radius),
              ball->gizmo.position);

  cpBodySetVelocity (body, to_peer (ball->velocity));
  cpBodySetUserData (body, (cpDataPointer) peer->settings);
  cpBodySetVelocityUpdateFunc (body, update_velocity);
  add_outline (peer, body, &ball->gizmo, GB_FRAME_IDENTITY);
  g_ptr_array_add (peer->balls, body);
}

static void
add_flipper (Peer *peer, const GbGizmo *gizmo, GbKey key)
{
  GbVec pivot = gb_gizmo_get_pivot (gizmo);
  GbFrame frame = gb_gizmo_get_frame (gizmo);
  double degrees = gb_gizmo_get_start_pose (gizmo).degrees;
  double raising = gb_gizmo_get_kind (gizmo) == &gb_kind_left_flipper ? -SWING_SPEED : SWING_SPEED;
  Flipper flipper = { add_body (peer, cpBodyNewKinematic (), pivot),
                      degrees == 0 ? raising : -raising };

  frame.origin = gb_vec_sub (frame.origin, pivot);
  cpBodySetAngle (flipper.body, degrees * GB_RADIANS_PER_DEGREE);
  add_outline (peer, flipper.body, gizmo, frame);
  g_array_append_val (peer->flippers[key - 1], flipper);
}

static void
add_walls (Peer *peer, const GbGizmo *walls)
{
  GbShape box = gb_shape_box (gb_box_grow (gb_settings_get_box (peer->settings), WALL_RADIUS), 0);

  box.radius = WALL_RADIUS;
  for (guint i = 0; i < box.n_vertices; i++) {
    GbEdge edge = gb_shape_get_edge (&box, i, GB_FRAME_IDENTITY);

    add_edge (peer, cpSpaceGetStaticBody (peer->space), walls, &edge, 0);
  }
}

static void
add_record (Peer *peer, const GbBoard *board, const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbWire *wire = gb_record_as_wire (record);

  if (wire != NULL)
    add_flipper (peer, gb_board_get_gizmo (board, wire->target), wire->source.key);
  else if (record->id == GB_ID_OUTER_WALLS)
    add_walls (peer, gizmo);
  else if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    add_ball (peer, (const GbTranslatable *) gizmo);
  else if (gizmo != NULL && !gb_gizmo_is (gizmo, GB_TRAIT_MOVES))
    add_outline (peer, cpSpaceGetStaticBody (peer->space), gizmo, gb_gizmo_get_frame (gizmo));
}

static void
press (TestEngine *engine, GbKey key)
{
  GArray *flippers = ((Peer *) engine)->flippers[key - 1];

  for (guint i = 0; i < flippers->len; i++) {
    Flipper *flipper = &g_array_index (flippers, Flipper, i);

    cpBodySetAngularVelocity (flipper->body, flipper->next_speed);
    flipper->next_speed = -flipper->next_speed;
  }
}

static void
tick (TestEngine *engine)
{
  Peer *peer = (Peer *) engine;
  GArray *arrived =
    peer->flippers[(peer->ticks++ + TEST_FLAP_TICKS - SWING_TICKS) % TEST_FLAP_TICKS];

  for (guint i = 0; i < arrived->len; i++)
    cpBodySetAngularVelocity (g_array_index (arrived, Flipper, i).body, 0);
  cpSpaceStep (peer->space, GB_TICK_SECONDS);
}

static GbVec
get_position (TestEngine *engine, guint ball)
{
  cpVect position = cpBodyGetPosition (((Peer *) engine)->balls->pdata[ball]);

  return gb_vec (position.x, position.y);
}

static void
place (TestEngine *engine, guint ball, GbVec position, GbVec velocity)
{
  cpBodySetPosition (((Peer *) engine)->balls->pdata[ball], to_peer (position));
  cpBodySetVelocity (((Peer *) engine)->balls->pdata[ball], to_peer (velocity));
}

static void
peer_free (TestEngine *engine)
{
  Peer *peer = (Peer *) engine;

  cpSpaceFree (peer->space);
  g_ptr_array_unref (peer->shapes);
  g_ptr_array_unref (peer->bodies);
  g_ptr_array_unref (peer->balls);
  for (int i = 0; i < TEST_FLAP_TICKS; i++)
    g_array_unref (peer->flippers[i]);
  g_free (peer);
}

TestEngine *
peer_engine_new (const GbBoard *board, PeerIndex index)
{
  GbCounts counts = gb_board_get_counts (board);
  Peer *peer = g_new0 (Peer, 1);

  peer->engine = (TestEngine){ counts.balls, tick, press, get_position, place, peer_free };
  peer->space = cpSpaceNew ();
  peer->settings = gb_board_get_settings (board);
  peer->balls = g_ptr_array_new ();
  peer->bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) cpBodyFree);
  peer->shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) cpShapeFree);
  for (int i = 0; i < TEST_FLAP_TICKS; i++)
    peer->flippers[i] = g_array_new (FALSE, FALSE, sizeof (Flipper));

  cpSpaceSetGravity (peer->space, to_peer (gb_settings_get_gravity (peer->settings)));
  if (index == PEER_INDEX_HASH)
    cpSpaceUseSpatialHash (peer->space, 1, (int) (10 * (counts.gizmos + counts.balls)));
  GB_BOARD_FOR_EACH (record, board)
    add_record (peer, board, record);
  return &peer->engine;
}
