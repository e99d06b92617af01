#include "tf-import-export.h"

#include "tf-file-loader.h"
#include "tf-format.h"
#include "tf-retrieval.h"

#include <glib/gi18n.h>

/* Further bad files are only counted. */
#define MOST_ERRORS_TOLD 3

struct _TfImportExport {
  TfController parent_instance;

  TfSession *session;
  TfLibrary *library;
};

/* Files that are being opened together. */
typedef struct {
  GQueue waiting;
  guint n_bad;
  GError *error;
} Opening;

G_DEFINE_FINAL_TYPE (TfImportExport, tf_import_export, TF_TYPE_CONTROLLER)

static void
tf_import_export_dispose (GObject *object)
{
  TfImportExport *self = TF_IMPORT_EXPORT (object);

  g_clear_object (&self->library);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tf_import_export_parent_class)->dispose (object);
}

static void
tf_import_export_class_init (TfImportExportClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_import_export_dispose;
}

static void
tf_import_export_init (TfImportExport *self)
{
}

TfImportExport *
tf_import_export_new (TfSession *session, TfLibrary *library)
{
  TfImportExport *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_IMPORT_EXPORT, NULL);
  self->session = g_object_ref (session);
  self->library = g_object_ref (library);
  return self;
}

void
tf_import_export_start (TfImportExport *self, TfRecord *record)
{
  g_return_if_fail (TF_IS_IMPORT_EXPORT (self));

  tf_session_start (self->session, record);
  tf_controller_report_game (TF_CONTROLLER (self));
}

static void
opening_free (Opening *opening)
{
  g_queue_clear_full (&opening->waiting, g_object_unref);
  g_clear_error (&opening->error);
  g_free (opening);
}

static void
add_line (GError *error, const char *line)
{
  g_autofree char *before = error->message;

  error->message = g_strconcat (before, "\n", line, NULL);
}

static void
note_bad_file (Opening *opening, const GError *error)
{
  if (++opening->n_bad == 1)
    opening->error = g_error_copy (error);
  else if (opening->n_bad <= MOST_ERRORS_TOLD)
    add_line (opening->error, error->message);
}

static void
end_task (GTask *task, const char *heading, const GError *error)
{
  if (tf_controller_report_error (g_task_get_source_object (task), heading, error))
    g_task_return_error (task, g_error_copy (error));
  else
    g_task_return_boolean (task, TRUE);

  g_object_unref (task);
}

static void
end_opening (GTask *task)
{
  const Opening *opening = g_task_get_task_data (task);

  if (opening->n_bad > MOST_ERRORS_TOLD) {
    const guint untold = opening->n_bad - MOST_ERRORS_TOLD;
    /* Translators: follows a list of errors. */
    g_autofree char *line = g_strdup_printf (
        ngettext ("%u more file could not be opened", "%u more files could not be opened", untold),
        untold);

    add_line (opening->error, line);
  }

  end_task (task, _ ("Could Not Open the Game"), opening->error);
}

static void open_next (GTask *task);

static void
on_opened (TfSession *session, GAsyncResult *result, GTask *task)
{
  Opening *opening = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (tf_session_load_finish (session, result, &error))
    tf_controller_report_game (g_task_get_source_object (task));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_queue_clear_full (&opening->waiting, g_object_unref);
  else
    note_bad_file (opening, error);

  open_next (task);
}

static void
open_next (GTask *task)
{
  const TfImportExport *self = g_task_get_source_object (task);
  Opening *opening = g_task_get_task_data (task);
  g_autoptr (GFile) file = g_queue_pop_head (&opening->waiting);

  if (file != NULL)
    tf_session_load_async (self->session,
                           tf_retrieval_open_once (self->library, tf_file_loader_for_file (file)),
                           (GAsyncReadyCallback) on_opened, task);
  else
    end_opening (task);
}

void
tf_import_export_open_async (TfImportExport *self, const GSList *files,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  Opening *opening = NULL;
  GTask *task = NULL;

  g_return_if_fail (TF_IS_IMPORT_EXPORT (self));

  opening = g_new0 (Opening, 1);
  for (; files != NULL; files = files->next)
    g_queue_push_tail (&opening->waiting, g_object_ref (files->data));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, tf_import_export_open_async);
  g_task_set_task_data (task, opening, (GDestroyNotify) opening_free);
  open_next (task);
}

gboolean
tf_import_export_open_finish (TfImportExport *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (TF_IS_IMPORT_EXPORT (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_import_export_open_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
tf_import_export_open_text (TfImportExport *self, const char *text)
{
  g_return_if_fail (TF_IS_IMPORT_EXPORT (self));

  tf_controller_load (TF_CONTROLLER (self), self->session,
                      tf_retrieval_open_once (self->library, tf_file_loader_for_text (text)));
}

static void
on_saved (GObject *unused, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;

  if (tf_format_save_finish (result, &error))
    tf_controller_report_success (g_task_get_source_object (task), _ ("Game exported"));
  end_task (task, _ ("Could Not Export the Game"), error);
}

static void
on_copied_for_saving (TfLibrary *library, GAsyncResult *result, GTask *task)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_retrieval_copy_finish (library, result, &error);

  if (record != NULL)
    tf_format_save_async (record, g_task_get_task_data (task), NULL, on_saved, task);
  else
    end_task (task, _ ("Could Not Export the Game"), error);
}

void
tf_import_export_save_async (TfImportExport *self, TfGameId id, GFile *file,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = NULL;

  g_return_if_fail (TF_IS_IMPORT_EXPORT (self));
  g_return_if_fail (G_IS_FILE (file));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, tf_import_export_save_async);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  tf_retrieval_copy_async (self->library, id, NULL, (GAsyncReadyCallback) on_copied_for_saving,
                           task);
}

gboolean
tf_import_export_save_finish (TfImportExport *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (TF_IS_IMPORT_EXPORT (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_import_export_save_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
