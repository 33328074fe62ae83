#include "selection/clipboard.h"

#include "desktop/settings.h"
#include "edit-queue.h"
#include "edit/commands.h"
#include "edit/paste.h"
#include "formats/save.h"
#include "model/worker.h"

#include <glib/gi18n.h>

typedef struct {
  GdkClipboard *clipboard;
  gboolean cuts;
  GbBoard *clip; /* NULL unless it has succeeded */
} Copy;

typedef struct {
  GbCanvas *canvas;
  gboolean is_in_place, has_point;
  GbVec point;
  double snap_step;
  GbBoard *clip;
} Paste;

/* Between a clip and its XML, in either direction. */
typedef struct {
  GdkContentSerializer *serializer;
  GdkContentDeserializer *deserializer;
  GbBoard *clip;
  GBytes *xml;
  GError *error;
} Conversion;

static const char *const mime_types[] = { "application/x-gizmoball", "text/plain;charset=utf-8",
                                          "text/plain" };

static void
write_xml (gpointer data)
{
  Conversion *conversion = data;

  conversion->xml = gb_save_to_bytes (conversion->clip, GB_FORMAT_GB, NULL, &conversion->error);
  gb_board_free (conversion->clip);
}

static void
on_sent (GObject *stream, GAsyncResult *result, gpointer serializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0)
    gdk_content_serializer_return_success (serializer);
  else
    gdk_content_serializer_return_error (serializer, error);
}

static void
on_written (gpointer data)
{
  g_autofree Conversion *conversion = data;
  GdkContentSerializer *self = conversion->serializer;
  g_autoptr (GBytes) xml = conversion->xml;
  g_autoptr (GInputStream) input = xml != NULL ? g_memory_input_stream_new_from_bytes (xml) : NULL;

  if (input == NULL)
    gdk_content_serializer_return_error (self, conversion->error);
  else
    g_output_stream_splice_async (gdk_content_serializer_get_output_stream (self), input,
                                  G_OUTPUT_STREAM_SPLICE_NONE, G_PRIORITY_DEFAULT,
                                  gdk_content_serializer_get_cancellable (self), on_sent, self);
}

static void
serialize (GdkContentSerializer *serializer)
{
  Conversion *conversion = g_new0 (Conversion, 1);

  conversion->serializer = serializer;
  conversion->clip = g_value_dup_boxed (gdk_content_serializer_get_value (serializer));
  gb_worker_run (write_xml, on_written, conversion);
}

static void
read_xml (gpointer data)
{
  Conversion *conversion = data;
  g_autoptr (GBytes) xml = conversion->xml;
  g_autoptr (GbLoaded) loaded = gb_load_bytes (xml, _ ("Clipboard"), &conversion->error);

  if (loaded != NULL)
    conversion->clip = gb_board_copy (loaded->board);
}

static void
on_read (gpointer data)
{
  g_autofree Conversion *conversion = data;
  GdkContentDeserializer *self = conversion->deserializer;

  g_value_take_boxed (gdk_content_deserializer_get_value (self), conversion->clip);
  if (conversion->clip != NULL)
    gdk_content_deserializer_return_success (self);
  else
    gdk_content_deserializer_return_error (self, conversion->error);
}

static void
on_received (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;
  Conversion *conversion;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0) {
    gdk_content_deserializer_return_error (deserializer, error);
    return;
  }
  conversion = g_new0 (Conversion, 1);
  conversion->deserializer = deserializer;
  conversion->xml = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  gb_worker_run (read_xml, on_read, conversion);
}

static void
deserialize (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
    memory, gdk_content_deserializer_get_input_stream (deserializer),
    G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT,
    gdk_content_deserializer_get_cancellable (deserializer), on_received, deserializer);
}

static GType
get_clip_type (void)
{
  static GType type;

  if (type != 0)
    return type;
  type = g_boxed_type_register_static ("GbClip", (GBoxedCopyFunc) gb_board_copy,
                                       (GBoxedFreeFunc) gb_board_free);
  for (gsize i = 0; i < G_N_ELEMENTS (mime_types); i++) {
    gdk_content_register_serializer (type, mime_types[i], serialize, NULL, NULL);
    gdk_content_register_deserializer (mime_types[i], type, deserialize, NULL, NULL);
  }
  return type;
}

static gboolean
pick_up (GbDocument *document, gpointer data, GError **error)
{
  Copy *copy = data;
  const GbIdSet *selection = gb_document_get_selection (document);
  g_autoptr (GbBoard) clip = gb_clip_new (gb_document_get_index (document), selection);

  if (copy->cuts && !gb_document_delete (document, selection, error))
    return FALSE;
  copy->clip = g_steal_pointer (&clip);
  return TRUE;
}

static void
offer (gpointer data)
{
  g_autofree Copy *copy = data;
  g_autoptr (GbBoard) clip = copy->clip;

  if (clip != NULL)
    gdk_clipboard_set (copy->clipboard, get_clip_type (), clip);
}

static void
start_copying (GbWorkbench *bench, gboolean cuts)
{
  Copy *copy = g_new (Copy, 1);

  *copy = (Copy){ gtk_widget_get_clipboard (GTK_WIDGET (bench->window)), cuts };
  gb_workbench_edit (bench, (GbEditJob){ pick_up, copy, offer });
}

void
gb_clipboard_copy (GbWorkbench *bench)
{
  start_copying (bench, FALSE);
}

void
gb_clipboard_cut (GbWorkbench *bench)
{
  start_copying (bench, TRUE);
}

static gboolean
put_down (GbDocument *document, gpointer data, GError **error)
{
  const Paste *paste = data;
  GbVec offset = { 0, 0 };

  if (paste->is_in_place)
    return gb_document_paste (document, paste->clip, offset, error);
  if (paste->has_point)
    offset = gb_clip_aim (paste->clip, gb_board_get_settings (gb_document_get_board (document)),
                          paste->point, paste->snap_step);
  return gb_document_paste_near (document, paste->clip, offset, error);
}

static void
paste_free (Paste *paste)
{
  g_clear_pointer (&paste->clip, gb_board_free);
  g_clear_weak_pointer (&paste->canvas);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, paste_free)

static void
start_pasting (GbWorkbench *bench, Paste *paste, const GValue *clip)
{
  paste->clip = g_value_dup_boxed (clip);
  gb_workbench_edit (bench,
                     (GbEditJob){ put_down, paste, (GDestroyNotify) paste_free, paste->clip });
}

static void
on_clip_ready (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  GbCanvas *canvas = paste->canvas;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);
  GbWorkbench *bench = canvas != NULL ? gb_workbench_find (GTK_WIDGET (canvas)) : NULL;

  /* The window may have closed, opened another board or begun to play meanwhile. */
  if (bench == NULL || bench->canvas != canvas || bench->play_view != NULL)
    return;
  if (value != NULL) {
    start_pasting (bench, g_steal_pointer (&paste), value);
    return;
  }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    gb_canvas_show_refusal (canvas, _ ("The clipboard holds no gizmos"));
  else
    gb_workbench_refuse (bench, error);
}

static void
ask_for_clip (GbWorkbench *bench, gboolean is_in_place)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (bench->window));
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) value = G_VALUE_INIT;
  Paste *paste = g_new0 (Paste, 1);

  g_set_weak_pointer (&paste->canvas, bench->canvas);
  paste->is_in_place = is_in_place;
  paste->snap_step = g_settings_get_double (gb_app_settings_get (), "snap-step");
  paste->has_point = gb_canvas_get_pointer (bench->canvas, &paste->point);

  /* A clip of our own is taken at once, so that the next command cannot overtake it. */
  g_value_init (&value, get_clip_type ());
  if (own != NULL && gdk_content_provider_get_value (own, &value, NULL))
    start_pasting (bench, paste, &value);
  else
    gdk_clipboard_read_value_async (clipboard, get_clip_type (), G_PRIORITY_DEFAULT, NULL,
                                    on_clip_ready, paste);
}

void
gb_clipboard_paste (GbWorkbench *bench)
{
  ask_for_clip (bench, FALSE);
}

void
gb_clipboard_paste_in_place (GbWorkbench *bench)
{
  ask_for_clip (bench, TRUE);
}
