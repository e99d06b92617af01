#include "tf-library-task.h"

#include <errno.h>

static void
work_in_thread (GTask *task, TfLibrary *self, const TfWork *work, GCancellable *cancellable)
{
  GError *error = NULL;
  gpointer result = work->run (tf_library_get_store (self), work->argument, &error);

  if (error == NULL)
    g_task_return_pointer (task, result, work->free_result);
  else
    g_task_return_error (task, error);
}

void
tf_library_work_async (TfLibrary *self, TfWork work, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), g_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) work_in_thread);
}

static void
choice_free (TfChoice *choice)
{
  g_clear_pointer (&choice->record, tf_record_free);
  g_clear_pointer (&choice->stored, tf_stored_game_free);
  g_clear_error (&choice->error);
  g_free (choice);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfChoice, choice_free)

static void
on_chosen (TfLibrary *self, GAsyncResult *result, GTask *owned_task)
{
  g_autoptr (GTask) task = owned_task;
  g_autoptr (TfChoice) choice = g_task_propagate_pointer (G_TASK (result), NULL);
  const guint number = GPOINTER_TO_UINT (g_task_get_task_data (task));

  if (choice == NULL || !tf_library_end_choice (self, number, choice)) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s", g_strerror (ECANCELED));
    return;
  }

  if (choice->error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&choice->error));
}

void
tf_library_choose_async (TfLibrary *self, TfWorkFunc choose, gint64 argument,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, GUINT_TO_POINTER (tf_library_begin_choice (self)), NULL);
  tf_library_work_async (self, (TfWork){ choose, (GDestroyNotify) choice_free, argument },
                         cancellable, (GAsyncReadyCallback) on_chosen, task);
}

static TfChoice *
choose_by_id (TfStore *store, TfGameId id, GError **error)
{
  TfChoice *choice = g_new0 (TfChoice, 1);

  choice->record = tf_store_load (store, id, &choice->stored, &choice->error);
  return choice;
}

void
tf_library_resume_async (TfLibrary *self, TfGameId id, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  tf_library_choose_async (self, (TfWorkFunc) choose_by_id, id, cancellable, callback, user_data);
}

gboolean
tf_library_resume_finish (TfLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static TfRecord *
load_by_id (TfStore *store, TfGameId id, GError **error)
{
  return tf_store_load (store, id, NULL, error);
}

void
tf_library_load_async (TfLibrary *self, TfGameId id, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  const TfWork work = { (TfWorkFunc) load_by_id, (GDestroyNotify) tf_record_free, id };

  tf_library_work_async (self, work, cancellable, callback, user_data);
}

TfRecord *
tf_library_load_finish (TfLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
