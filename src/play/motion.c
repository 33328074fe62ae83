#include "play/motion.h"

#include "formats/csv.h"
#include "model/limits.h"

/* Of a solid sphere, over its mass and the square of its radius. */
#define INERTIA 0.4

/* Without gravity, down is towards the bottom wall. */
static double
get_height (const GbWorld *world, GbVec position)
{
  const GbSettings *settings = gb_board_get_settings (gb_world_get_board (world));
  GbVec gravity = gb_world_get_gravity (world);
  GbVec down = gb_vec_length2 (gravity) > 0 ? gb_vec_unit (gravity) : gb_vec (0, 1);
  GbVec lowest = gb_vec (down.x > 0 ? settings->width : 0, down.y > 0 ? settings->height : 0);

  return gb_vec_dot (down, gb_vec_sub (lowest, position));
}

GbMotion
gb_motion_measure (const GbWorld *world, GbBallId ball)
{
  GbMotion motion = { 0 };
  GbBallReport report;
  double mass, rim_speed;

  if (ball >= gb_world_count_balls (world))
    return motion;
  report = gb_world_get_ball (world, ball);
  if (report.status == GB_BALL_GONE)
    return motion;

  mass = ((const GbTranslatable *) report.gizmo)->mass;
  rim_speed = report.spin * report.radius;
  motion = (GbMotion){
    .exists = TRUE,
    .serial = report.serial,
    .position = report.position,
    .velocity = report.velocity,
    .speed = gb_vec_length (report.velocity),
    .height = get_height (world, report.position),
    .kinetic = mass * (gb_vec_length2 (report.velocity) + INERTIA * rim_speed * rim_speed) / 2,
  };
  motion.potential = mass * gb_vec_length (gb_world_get_gravity (world)) * motion.height;
  motion.total = motion.kinetic + motion.potential;
  return motion;
}

static gboolean
write_row (GbCsv *csv, const GbWorld *world, GbBallHandle ball, GError **error)
{
  GbMotion motion = gb_motion_measure (world, ball.id);
  const double cells[] = {
    (double) gb_world_get_ticks (world) / GB_TICKS_PER_SECOND,
    motion.position.x,
    motion.position.y,
    motion.velocity.x,
    motion.velocity.y,
    motion.speed,
    motion.height,
    motion.kinetic,
    motion.potential,
    motion.total,
  };

  if (!gb_motion_is_of (&motion, ball))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    gb_csv_add_number (csv, cells[i]);
  return gb_csv_end_row (csv, error);
}

gboolean
gb_motion_export (GbWorld *world, const GbInputs *inputs, guint64 end, GbBallHandle ball,
                  const char *path, GError **error)
{
  g_autoptr (GbCsv) csv =
    gb_csv_open (path, "time,x,y,vx,vy,speed,height,kinetic,potential,total", error);

  if (csv == NULL || !write_row (csv, world, ball, error))
    return FALSE;
  while (gb_world_get_ticks (world) < end) {
    gb_world_send_inputs (world, inputs);
    gb_world_tick (world);
    if (!write_row (csv, world, ball, error))
      return FALSE;
  }
  return gb_csv_flush (csv, error);
}
