/* What every gizmo has, and where it is. A kind describes its gizmo in local coordinates: the
 * position is their origin, and the orientation turns the gizmo about the centre of its box. */
#pragma once

#include "geometry/shape.h"
#include "model/record.h"

typedef struct GbKind GbKind;

typedef struct {
  GbRecord record;
  char *name;
  GbVec position;
  double orientation; /* degrees clockwise */
  double elasticity;
  double friction;
  int layer;
  int priority;
  GbColour colour;
  gboolean enabled, visible;
  gboolean locked, hidden; /* in the editor; a run ignores both */
  double opacity;
  char *group;
} GbGizmo;

/* A gizmo that moves under gravity and impacts. */
typedef struct {
  GbGizmo gizmo;
  GbVec velocity;
  double radius;
  double mass;
} GbTranslatable;

/* How far a gizmo's moving part is from where it was built: turned about its pivot, then shifted
 * along the board's axes. */
typedef struct {
  GbVec shift;
  double degrees;
} GbPose;

#define GB_POSE_REST ((GbPose){ { 0, 0 }, 0 })

GbGizmo *gb_gizmo_new (const GbKind *kind);
GbGizmo *gb_gizmo_copy (const GbGizmo *gizmo);
void gb_gizmo_unref (const GbGizmo *gizmo);
void gb_gizmo_set_name (GbGizmo *gizmo, const char *name);

/* Whether a gizmo's property is its x, its y or its orientation. */
gboolean gb_property_is_pose (const GbProperty *property);

/* From local to board coordinates. */
GbFrame gb_gizmo_get_frame (const GbGizmo *gizmo);

/* The same for the moving part. */
GbFrame gb_gizmo_get_posed_frame (const GbGizmo *gizmo, GbPose pose);

/* The point that the moving part turns about, in board coordinates. */
GbVec gb_gizmo_get_pivot (const GbGizmo *gizmo);

/* Of its turned box, in board coordinates. */
GbBox gb_gizmo_get_bounds (const GbGizmo *gizmo);

/* From a point on the board to the outline; negative inside. */
double gb_gizmo_get_distance (const GbGizmo *gizmo, GbPose pose, GbVec point);

/* Its rank from back to front, were it on that layer. */
int gb_gizmo_get_depth (const GbGizmo *gizmo, int layer);

/* Back to front: by priority, then layer, with balls above the rest. */
int gb_gizmo_compare_depth (const GbGizmo *a, const GbGizmo *b);

static inline const GbKind *
gb_gizmo_get_kind (const GbGizmo *gizmo)
{
  return (const GbKind *) gizmo->record.schema;
}

/* NULL for any other record, and for NULL. */
static inline const GbGizmo *
gb_record_as_gizmo (const GbRecord *record)
{
  return record != NULL && record->schema->type == GB_RECORD_GIZMO ? (const GbGizmo *) record
                                                                   : NULL;
}

/* The same, but NULL also for the outer walls, which have no place, box or look. */
static inline const GbGizmo *
gb_record_as_placed_gizmo (const GbRecord *record)
{
  return record != NULL && record->id != GB_ID_OUTER_WALLS ? gb_record_as_gizmo (record) : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbGizmo, gb_gizmo_unref)
