/* Finds gizmos and resources by name, and thinks of names that are not taken. */
#pragma once

#include "model/gizmo.h"
#include "model/resource.h"

typedef struct GbNames GbNames;

/* For any table whose keys are names from a file. */
guint gb_name_hash (gconstpointer name);

GbNames *gb_names_new (void);
void gb_names_free (GbNames *names);

/* Borrows the gizmo until it is removed. It hides any other of the same name, and then returns
 * FALSE. */
gboolean gb_names_add (GbNames *names, const GbGizmo *gizmo);
void gb_names_remove (GbNames *names, const GbGizmo *gizmo);

/* NULL if there is none. */
const GbGizmo *gb_names_find (const GbNames *names, const char *name);

/* The group that the gizmo belongs to, or NULL. */
const GbGizmo *gb_names_find_group (const GbNames *names, const GbGizmo *member);

/* The same for resources, whose names are apart from the gizmos'. */
gboolean gb_names_add_resource (GbNames *names, const GbResource *resource);
void gb_names_remove_resource (GbNames *names, const GbResource *resource);
const GbResource *gb_names_find_resource (const GbNames *names, const char *name);

/* The referent says which of the two it is. */
const GbRecord *gb_names_find_record (const GbNames *names, GbReferent referent, const char *name);

/* The stem and a number, such as "Ball2", which neither a gizmo nor a resource has. */
char *gb_names_invent (GbNames *names, const char *stem);

/* The same for names that are to join others, and so must be free in both. */
char *gb_names_invent_beside (GbNames *names, GbNames *others, const char *stem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbNames, gb_names_free)
