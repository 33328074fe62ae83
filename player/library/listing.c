#include "library/listing.h"

#include "library/preview.h"
#include "library/shelf.h"
#include "model/search.h"
#include "widgets/appearance.h"

/* One slow board must not hold up the rest, and the rest must not crowd out a game. */
#define N_WORKERS 2

struct _GbListing {
  GObject parent;

  char *path, *file_name;
  char *stamp; /* of the latest job */
  GbPreview *preview;
  GdkTexture *picture;
  char *failure;
};

typedef struct {
  char *path;
  const GbTheme *theme;
  int device_scale;
  char *stamp;
  GdkTexture *picture;
} Job;

G_DEFINE_FINAL_TYPE (GbListing, gb_listing, G_TYPE_OBJECT)

static guint changed_signal;
static GThreadPool *workers;

static void
job_free (Job *job)
{
  g_free (job->path);
  g_free (job->stamp);
  g_clear_object (&job->picture);
  g_free (job);
}

static void
work (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  GError *error = NULL;
  GbPreview *preview = gb_preview_make (job->path, job->theme, job->device_scale, &error);

  if (preview == NULL) {
    g_task_return_error (task, error);
    return;
  }
  job->picture = gdk_texture_new_from_bytes (preview->png, NULL);
  g_task_return_pointer (task, preview, (GDestroyNotify) gb_preview_free);
}

static void
forget (GbListing *self)
{
  g_clear_pointer (&self->preview, gb_preview_free);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->failure, g_free);
}

static void
on_done (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GbListing) self = data;
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (job->stamp, self->stamp))
    return;
  forget (self);
  self->preview = g_task_propagate_pointer (G_TASK (result), &error);
  self->picture = g_steal_pointer (&job->picture);
  self->failure = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

void
gb_listing_refresh (GbListing *self, int device_scale)
{
  const GbTheme *theme = gb_appearance_get_theme ();
  g_autofree char *stamp = gb_preview_stamp (self->path, theme, device_scale);
  GTask *task;
  Job *job;

  if (g_strcmp0 (stamp, self->stamp) == 0)
    return;
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);

  job = g_new (Job, 1);
  *job = (Job){ g_strdup (self->path), theme, device_scale, g_steal_pointer (&stamp) };
  task = g_task_new (NULL, NULL, on_done, g_object_ref (self));
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_thread_pool_push (workers, task, NULL);
}

const char *
gb_listing_get_path (GbListing *self)
{
  return self->path;
}

const char *
gb_listing_get_name (GbListing *self)
{
  return self->preview != NULL && *self->preview->name != '\0'
           ? gb_shelf_translate (self->path, self->preview->name)
           : self->file_name;
}

const char *
gb_listing_get_description (GbListing *self)
{
  if (self->failure != NULL)
    return self->failure;
  return self->preview != NULL ? gb_shelf_translate (self->path, self->preview->description) : "";
}

const char *
gb_listing_get_hash (GbListing *self)
{
  return self->preview != NULL ? self->preview->hash : NULL;
}

GdkPaintable *
gb_listing_get_picture (GbListing *self)
{
  return (GdkPaintable *) self->picture;
}

gboolean
gb_listing_keeps_score (GbListing *self)
{
  return self->preview != NULL && self->preview->keeps_score;
}

gboolean
gb_listing_matches (GbListing *self, const char *words)
{
  g_autofree char *text = g_strjoin (" ", gb_listing_get_name (self),
                                     gb_listing_get_description (self), self->file_name, NULL);

  return gb_search_matches (words, text);
}

GbListing *
gb_listing_new (const char *path)
{
  GbListing *self = g_object_new (GB_TYPE_LISTING, NULL);

  self->path = g_strdup (path);
  self->file_name = g_filename_display_basename (path);
  return self;
}

static void
gb_listing_finalize (GObject *object)
{
  GbListing *self = GB_LISTING (object);

  forget (self);
  g_free (self->path);
  g_free (self->file_name);
  g_free (self->stamp);
  G_OBJECT_CLASS (gb_listing_parent_class)->finalize (object);
}

static void
gb_listing_class_init (GbListingClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_listing_finalize;
  changed_signal = g_signal_new ("changed", GB_TYPE_LISTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  workers = g_thread_pool_new (work, NULL, N_WORKERS, FALSE, NULL);
}

static void
gb_listing_init (GbListing *self)
{
}
