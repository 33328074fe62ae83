/* Tells ThreadSanitizer of the order that GLib gives to threads. GLib locks with futexes, in code
 * that is not instrumented, so every hand-over would otherwise look like a race. The linker sends
 * our own calls here, and only those, so that GLib's inner locks hide no real race. */
#include <gio/gio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer and the linker choose these names. */
void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(Result, name, parameters)                                                             \
  Result __real_##name parameters;                                                                 \
  Result __wrap_##name parameters;                                                                 \
  Result __wrap_##name parameters

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = (GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, (GTask * task, GTaskThreadFunc func))
{
  g_object_set_data (G_OBJECT (task), "work", (gpointer) func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, work);
}

static void
on_ready (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = (GAsyncReadyCallback) g_object_get_data (G_OBJECT (task), "ready");

  __tsan_acquire (task);
  if (callback != NULL)
    callback (source, task, data);
}

WRAP (GTask *, g_task_new,
      (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data))
{
  GTask *task = __real_g_task_new (source, cancellable, on_ready, data);

  g_object_set_data (G_OBJECT (task), "ready", (gpointer) callback);
  return task;
}

WRAP (gboolean, g_atomic_ref_count_dec, (gatomicrefcount * count))
{
  gboolean was_last;

  __tsan_release (count);
  was_last = __real_g_atomic_ref_count_dec (count);
  if (was_last)
    __tsan_acquire (count);
  return was_last;
}

WRAP (gboolean, g_atomic_ref_count_compare, (gatomicrefcount * count, int value))
{
  gboolean is_equal = __real_g_atomic_ref_count_compare (count, value);

  if (is_equal)
    __tsan_acquire (count);
  return is_equal;
}

WRAP (void, g_mutex_lock, (GMutex * mutex))
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, (GMutex * mutex))
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_once_init_enter, (volatile void *location))
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

WRAP (void, g_once_init_leave, (volatile void *location, gsize result))
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}
/* NOLINTEND(bugprone-reserved-identifier) */
