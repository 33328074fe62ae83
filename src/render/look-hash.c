#include "render/look-hash.h"

guint64
gb_hash_text (guint64 hash, const char *text)
{
  for (const char *byte = text; byte != NULL && *byte != '\0'; byte++)
    hash = gb_hash_stir (hash, *byte);
  return gb_hash_stir (hash, 0);
}

static guint64
hash_box (guint64 hash, GbBox box)
{
  return gb_hash_stir (
    gb_hash_stir (gb_hash_stir (gb_hash_stir (hash, box.min.x), box.min.y), box.max.x), box.max.y);
}

guint64
gb_hash_look (const GbLook *look)
{
  guint64 hash = 1;

  for (const GbFigure *figure = look->figures; figure < look->figures + look->n_figures; figure++) {
    hash = gb_hash_stir (gb_hash_stir (hash, 2.0 * figure->role + figure->shape.filled),
                         figure->shape.radius);
    for (guint i = 0; i < figure->shape.n_vertices; i++) {
      const GbVertex *vertex = gb_shape_get_vertex (&figure->shape, i);

      hash = gb_hash_stir (gb_hash_stir (gb_hash_stir (hash, vertex->point.x), vertex->point.y),
                           vertex->bend_degrees);
    }
  }
  if (look->image.name != NULL)
    hash = hash_box (gb_hash_text (hash, look->image.name), look->image.box);
  if (look->label.text != NULL) {
    hash = gb_hash_text (gb_hash_text (hash, look->label.text), look->label.font);
    hash = hash_box (gb_hash_stir (gb_hash_stir (hash, look->label.role), look->label.align),
                     look->label.box);
  }
  return hash;
}
