#include "tf-backup-controller.h"

#include "tf-backup.h"

#include <glib/gi18n.h>

struct _TfBackupController {
  TfController parent_instance;

  TfLibrary *library;
};

typedef enum {
  SIGNAL_SAVE_WANTED,
  SIGNAL_RESTORE_WANTED,
  SIGNAL_RESCUED,
  N_SIGNALS,
} TfBackupControllerSignal;

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TfBackupController, tf_backup_controller, TF_TYPE_CONTROLLER)

static void
ask_to_save (GSimpleAction *action, GVariant *unused, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_SAVE_WANTED], 0);
}

static void
ask_to_restore (GSimpleAction *action, GVariant *unused, gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_RESTORE_WANTED], 0);
}

static void
tf_backup_controller_dispose (GObject *object)
{
  TfBackupController *self = TF_BACKUP_CONTROLLER (object);

  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_backup_controller_parent_class)->dispose (object);
}

static void
tf_backup_controller_class_init (TfBackupControllerClass *klass)
{
  static const char *const names[N_SIGNALS] = { "save-wanted", "restore-wanted", "rescued" };

  G_OBJECT_CLASS (klass)->dispose = tf_backup_controller_dispose;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TF_TYPE_BACKUP_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_backup_controller_init (TfBackupController *self)
{
  static const GActionEntry entries[] = {
    { "save", ask_to_save },
    { "restore", ask_to_restore },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

TfBackupController *
tf_backup_controller_new (TfLibrary *library)
{
  TfBackupController *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_BACKUP_CONTROLLER, NULL);
  self->library = g_object_ref (library);
  return self;
}

static void
on_saved (TfLibrary *library, GAsyncResult *result, TfController *self)
{
  g_autoptr (GError) error = NULL;

  tf_backup_save_finish (library, result, &error);
  if (!tf_controller_report_error (self, _ ("Could Not Back Up the Library"), error))
    tf_controller_report_success (self, _ ("Library backed up"));
}

void
tf_backup_controller_save (TfBackupController *self, GFile *file)
{
  g_return_if_fail (TF_IS_BACKUP_CONTROLLER (self));

  tf_backup_save_async (self->library, file, tf_controller_get_cancellable (TF_CONTROLLER (self)),
                        (GAsyncReadyCallback) on_saved, self);
}

static char *
describe_restored (const TfRestored *restored)
{
  const guint count = restored->added + restored->updated;
  GString *text = g_string_new (NULL);

  if (count == 0 && restored->lost == 0)
    g_string_append (text, _ ("The library has all of those games already"));
  else
    g_string_printf (text, ngettext ("%u game restored", "%u games restored", count), count);

  if (restored->lost > 0) {
    g_string_append (text, C_ ("between facts", " · "));
    /* Translators: follows the number of games that were restored from a backup. */
    g_string_append_printf (text, ngettext ("%u is damaged", "%u are damaged", restored->lost),
                            restored->lost);
  }

  return g_string_free (text, FALSE);
}

static void
on_restored (TfLibrary *library, GAsyncResult *result, TfController *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  TfRestored restored = { 0 };

  tf_backup_restore_finish (library, result, &restored, &error);
  if (tf_controller_report_error (self, _ ("Could Not Restore the Library"), error))
    return;

  message = describe_restored (&restored);
  tf_controller_report_success (self, message);
}

void
tf_backup_controller_restore (TfBackupController *self, GFile *file)
{
  g_return_if_fail (TF_IS_BACKUP_CONTROLLER (self));

  tf_backup_restore_async (self->library, file,
                           tf_controller_get_cancellable (TF_CONTROLLER (self)),
                           (GAsyncReadyCallback) on_restored, self);
}

static void
on_rescued (TfLibrary *library, GAsyncResult *result, TfController *self)
{
  g_autoptr (GError) error = NULL;

  tf_backup_save_unsaved_finish (library, result, &error);
  if (!tf_controller_report_error (self, _ ("Could Not Save the Games"), error))
    g_signal_emit (self, signals[SIGNAL_RESCUED], 0);
}

void
tf_backup_controller_rescue (TfBackupController *self, GFile *file)
{
  g_return_if_fail (TF_IS_BACKUP_CONTROLLER (self));

  tf_backup_save_unsaved_async (self->library, file,
                                tf_controller_get_cancellable (TF_CONTROLLER (self)),
                                (GAsyncReadyCallback) on_rescued, self);
}
