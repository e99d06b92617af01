#include "tf-backup-dialogs.h"

#include "tf-backup.h"
#include "tf-file-dialog.h"
#include "tf-message-dialog.h"

#include <glib/gi18n.h>

struct _TfBackupDialogs {
  GObject parent_instance;

  GtkWindow *window;
  TfLibrary *library;
  TfBackupController *controller;
  GCancellable *cancellable;
  /* From a wish to close until the player has answered. */
  gboolean closing;
};

typedef void (*UseFile) (TfBackupController *controller, GFile *file);

typedef struct {
  TfBackupController *controller;
  UseFile use;
} Choice;

G_DEFINE_FINAL_TYPE (TfBackupDialogs, tf_backup_dialogs, G_TYPE_OBJECT)

static void
on_chosen (GtkWindow *window, GAsyncResult *result, Choice *choice)
{
  g_autoptr (GFile) file = tf_file_dialog_choose_finish (window, result);

  if (file != NULL)
    choice->use (choice->controller, file);

  g_object_unref (choice->controller);
  g_free (choice);
}

/* With a name for g_date_time_format(), the file is one to save. */
static void
choose_file (TfBackupDialogs *self, const char *title, const char *name_format, UseFile use)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = name_format != NULL ? g_date_time_format (now, name_format) : NULL;
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (self->controller), use };
  tf_file_dialog_choose_async (self->window, title, name, (GAsyncReadyCallback) on_chosen, choice);
}

static void
on_save_wanted (TfBackupDialogs *self)
{
  choose_file (self, _ ("Back Up Library"), "twofold-library-%F.db", tf_backup_controller_save);
}

static void
on_restore_wanted (TfBackupDialogs *self)
{
  choose_file (self, _ ("Restore Library"), NULL, tf_backup_controller_restore);
}

static void
close_window (TfBackupDialogs *self)
{
  gtk_window_destroy (self->window);
}

static void
on_answered (TfBackupDialogs *self, const char *response, GtkWindow *dialog)
{
  /* The dialog may outlive the window, which libadwaita 1.2 does not expect. */
  gtk_window_set_transient_for (dialog, NULL);

  self->closing = FALSE;
  if (g_str_equal (response, "save"))
    choose_file (self, _ ("Save Games"), "twofold-unsaved-%F-%H%M%S.db",
                 tf_backup_controller_rescue);
  else if (g_str_equal (response, "discard"))
    close_window (self);
}

static void
ask_about_unsaved (TfBackupDialogs *self, const GError *cause)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (self->window, NULL, NULL));
  g_autofree char *body = g_strjoin (
      "\n\n", cause->message,
      _ ("Save them to another place, and Restore Library can bring them back later."), NULL);

  tf_message_dialog_set_text (dialog, _ ("Some Games Are Not Saved"), body);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("Cancel"), "discard", _ ("Discard"),
                                    "save", _ ("Save Elsewhere…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_settled (TfLibrary *library, GAsyncResult *result, TfBackupDialogs *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean safe = tf_backup_settle_finish (library, result, &error);

  if (safe)
    close_window (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ask_about_unsaved (self, error);
}

/* Whether the latest moves can be stored is known only once that has been tried. */
static gboolean
on_close_request (TfBackupDialogs *self)
{
  if (!self->closing)
    tf_backup_settle_async (self->library, self->cancellable, (GAsyncReadyCallback) on_settled,
                            self);

  self->closing = TRUE;
  return GDK_EVENT_STOP;
}

static void
tf_backup_dialogs_dispose (GObject *object)
{
  TfBackupDialogs *self = TF_BACKUP_DIALOGS (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->controller);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_backup_dialogs_parent_class)->dispose (object);
}

static void
tf_backup_dialogs_class_init (TfBackupDialogsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_backup_dialogs_dispose;
}

static void
tf_backup_dialogs_init (TfBackupDialogs *self)
{
  self->cancellable = g_cancellable_new ();
}

TfBackupDialogs *
tf_backup_dialogs_new (GtkWindow *window, TfLibrary *library, TfBackupController *controller)
{
  TfBackupDialogs *self = NULL;

  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (TF_IS_BACKUP_CONTROLLER (controller), NULL);

  self = g_object_new (TF_TYPE_BACKUP_DIALOGS, NULL);
  self->window = window;
  self->library = g_object_ref (library);
  self->controller = g_object_ref (controller);

  g_signal_connect_object (controller, "save-wanted", G_CALLBACK (on_save_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "restore-wanted", G_CALLBACK (on_restore_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "rescued", G_CALLBACK (close_window), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  return self;
}
