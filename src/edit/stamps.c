#include "edit/stamps.h"

#include "formats/save.h"
#include "model/error.h"
#include "model/worker.h"
#include "src/edit/stamps-resources.h"

#include <glib/gi18n.h>

#define SHIPPED_URI "resource:///org/gizmoball/stamps/"
#define SUFFIX ".gb"

typedef struct {
  GbStamp stamp;
  GbBoard *board;
} Entry;

struct _GbStamps {
  GObject parent;

  GFile *folder;
  GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE (GbStamps, gb_stamps, G_TYPE_OBJECT)

static const struct {
  const char *id, *name, *description;
} shipped[] = {
  { "bottom", N_ ("Table bottom"),
    N_ ("Flippers, slingshots, lanes and a drain, for the foot of a board 20 wide") },
  { "lane", N_ ("Plunger lane"), N_ ("Serves each ball and launches it, for the right-hand edge") },
  { "targets", N_ ("Target bank"),
    N_ ("Three drop targets that score, and come back up when all are down") },
};

static guint changed_signal;

static void
entry_free (Entry *entry)
{
  g_clear_pointer (&entry->board, gb_board_free);
  g_object_unref (entry->stamp.file);
  g_free (entry->stamp.description);
  g_free (entry->stamp.name);
  g_free (entry->stamp.id);
  g_free (entry);
}

static void
add_entry (GbStamps *self, GbStamp stamp, GFile *file)
{
  stamp.file = file;
  g_ptr_array_add (self->entries, g_memdup2 (&(Entry){ stamp }, sizeof (Entry)));
}

static int
compare_entries (const Entry *const *a, const Entry *const *b)
{
  if ((*a)->stamp.is_shipped || (*b)->stamp.is_shipped)
    return (*b)->stamp.is_shipped - (*a)->stamp.is_shipped;
  return g_utf8_collate ((*a)->stamp.name, (*b)->stamp.name);
}

/* The id is the file's name, which no shipped stamp's is, since it has the suffix. */
static void
add_own (GbStamps *self, const char *file_name)
{
  g_autofree char *stem = NULL;
  g_autofree char *name = NULL;

  if (!g_str_has_suffix (file_name, SUFFIX) || *file_name == '.')
    return;
  stem = g_strndup (file_name, strlen (file_name) - strlen (SUFFIX));
  name = g_uri_unescape_string (stem, NULL);
  add_entry (self,
             (GbStamp){ g_strdup (file_name), g_utf8_make_valid (name != NULL ? name : stem, -1),
                        g_strdup (_ ("A stamp of your own")) },
             g_file_get_child (self->folder, file_name));
}

static void
list_entries (GbStamps *self)
{
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (self->folder), 0, NULL);

  g_ptr_array_set_size (self->entries, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (shipped); i++) {
    g_autofree char *uri = g_strconcat (SHIPPED_URI, shipped[i].id, SUFFIX, NULL);

    add_entry (self,
               (GbStamp){ g_strdup (shipped[i].id), g_strdup (_ (shipped[i].name)),
                          g_strdup (_ (shipped[i].description)), TRUE },
               g_file_new_for_uri (uri));
  }
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    add_own (self, name);
  g_ptr_array_sort (self->entries, (GCompareFunc) compare_entries);
  g_signal_emit (self, changed_signal, 0);
}

static void
gb_stamps_finalize (GObject *object)
{
  GbStamps *self = GB_STAMPS (object);

  g_ptr_array_unref (self->entries);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (gb_stamps_parent_class)->finalize (object);
}

static void
gb_stamps_class_init (GbStampsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_stamps_finalize;

  changed_signal = g_signal_new ("changed", GB_TYPE_STAMPS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  /* Naming it is what makes the linker keep it. */
  gb_stamp_files_get_resource ();
}

static void
gb_stamps_init (GbStamps *self)
{
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
}

GbStamps *
gb_stamps_new (const char *folder)
{
  GbStamps *self = g_object_new (GB_TYPE_STAMPS, NULL);

  self->folder = g_file_new_for_path (folder);
  list_entries (self);
  return self;
}

GbStamps *
gb_stamps_get_default (void)
{
  static GbStamps *stamps;

  if (stamps == NULL) {
    g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "gizmoball", "stamps", NULL);

    stamps = gb_stamps_new (folder);
  }
  return stamps;
}

guint
gb_stamps_count (GbStamps *self)
{
  return self->entries->len;
}

const GbStamp *
gb_stamps_get (GbStamps *self, guint index)
{
  return self->entries->pdata[index];
}

const GbStamp *
gb_stamps_find (GbStamps *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (gb_stamps_get (self, i)->id, id))
      return gb_stamps_get (self, i);
  return NULL;
}

GbBoard *
gb_stamp_load (GFile *file, GError **error)
{
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_is_native (file))
    loaded = gb_load_file (g_file_peek_path (file), error);
  else if ((bytes = g_file_load_bytes (file, NULL, NULL, error)) != NULL)
    loaded = gb_load_bytes (bytes, _ ("Stamp"), error);
  return loaded != NULL ? gb_board_copy (loaded->board) : NULL;
}

const GbBoard *
gb_stamp_get_board (const GbStamp *stamp, GError **error)
{
  Entry *entry = (Entry *) stamp;
  GbCounts counts;

  if (entry->board == NULL)
    entry->board = gb_stamp_load (stamp->file, error);
  if (entry->board == NULL)
    return NULL;
  counts = gb_board_get_counts (entry->board);
  if (counts.gizmos + counts.balls > 0)
    return entry->board;
  g_set_error (error, GB_ERROR, GB_ERROR_FILE, _ ("The stamp “%s” is empty"), stamp->name);
  return NULL;
}

/* Where a stamp of that name goes. NULL if the name is blank or taken. */
static GFile *
new_file_for_name (GbStamps *self, const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  g_autofree char *escaped = g_uri_escape_string (trimmed, " ", TRUE);
  gboolean has_dot = *escaped == '.';
  g_autofree char *file_name = g_strconcat (has_dot ? "%2E" : "", escaped + has_dot, SUFFIX, NULL);
  g_autoptr (GFile) file = g_file_get_child (self->folder, file_name);

  if (*trimmed == '\0')
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("A stamp needs a name"));
  else if (g_file_query_exists (file, NULL))
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("Another stamp is called “%s”"), trimmed);
  else
    return g_steal_pointer (&file);
  return NULL;
}

gboolean
gb_stamps_check_name (GbStamps *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = new_file_for_name (self, name, error);

  return file != NULL;
}

typedef struct {
  GTask *task;
  GFile *file;
  GbBoard *clip;
  GError *error;
} Writing;

static void
write_stamp (gpointer data)
{
  Writing *writing = data;
  g_autoptr (GFile) folder = g_file_get_parent (writing->file);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  gb_save_file (writing->clip, g_file_peek_path (writing->file), &writing->error);
  gb_board_free (writing->clip);
}

static void
finish_writing (gpointer data)
{
  g_autofree Writing *writing = data;

  if (writing->error != NULL)
    g_task_return_error (writing->task, writing->error);
  else
    g_task_return_boolean (writing->task, TRUE);
  g_clear_object (&writing->file);
  g_object_unref (writing->task);
}

void
gb_stamps_add_async (GbStamps *self, const char *name, const GbBoard *clip,
                     GAsyncReadyCallback callback, gpointer data)
{
  Writing *writing = g_new0 (Writing, 1);

  writing->task = g_task_new (self, NULL, callback, data);
  writing->file = new_file_for_name (self, name, &writing->error);
  if (writing->file == NULL) {
    finish_writing (writing);
    return;
  }
  writing->clip = gb_board_copy (clip);
  gb_worker_run (write_stamp, finish_writing, writing);
}

gboolean
gb_stamps_add_finish (GbStamps *self, GAsyncResult *result, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  list_entries (self);
  return TRUE;
}

static const Entry *
find_own (GbStamps *self, const char *id, GError **error)
{
  const GbStamp *stamp = gb_stamps_find (self, id);

  if (stamp != NULL && !stamp->is_shipped)
    return (const Entry *) stamp;
  g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("That is not one of your own stamps"));
  return NULL;
}

gboolean
gb_stamps_rename (GbStamps *self, const char *id, const char *name, GError **error)
{
  const Entry *entry = find_own (self, id, error);
  g_autoptr (GFile) file = NULL;

  if (entry == NULL || g_str_equal (entry->stamp.name, name))
    return entry != NULL;
  file = new_file_for_name (self, name, error);
  if (file == NULL
      || !g_file_move (entry->stamp.file, file, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return FALSE;
  list_entries (self);
  return TRUE;
}

gboolean
gb_stamps_delete (GbStamps *self, const char *id, GError **error)
{
  const Entry *entry = find_own (self, id, error);

  if (entry == NULL || !g_file_delete (entry->stamp.file, NULL, error))
    return FALSE;
  list_entries (self);
  return TRUE;
}
