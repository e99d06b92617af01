#include "tf-file-dialog.h"

#define OPEN_DIALOG "tf-file-dialog"

static void on_parent_closed (GTask *task);

static void
on_response (GTask *owned_task, GtkResponseType response)
{
  g_autoptr (GTask) task = owned_task;
  GObject *parent = g_task_get_source_object (task);
  GtkFileChooser *chooser = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_func (parent, on_parent_closed, task);
  g_object_set_data (parent, OPEN_DIALOG, NULL);
  g_task_return_pointer (
      task, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL,
      g_object_unref);
}

static void
on_parent_closed (GTask *task)
{
  gtk_native_dialog_hide (g_task_get_task_data (task));
  on_response (task, GTK_RESPONSE_CANCEL);
}

void
tf_file_dialog_choose_async (GtkWindow *parent, const char *title, const char *name,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  GtkFileChooserNative *chooser = NULL;

  g_return_if_fail (GTK_IS_WINDOW (parent));

  task = g_task_new (parent, NULL, callback, user_data);
  g_task_set_source_tag (task, tf_file_dialog_choose_async);
  if (g_object_get_data (G_OBJECT (parent), OPEN_DIALOG) != NULL) {
    g_task_return_pointer (task, NULL, NULL);
    return;
  }

  /* No filter: files are known by their content, and GNOME 2048's has no suffix. */
  chooser = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_object_set_data (G_OBJECT (parent), OPEN_DIALOG, chooser);
  g_task_set_task_data (task, chooser, g_object_unref);
  g_signal_connect_swapped (parent, "unmap", G_CALLBACK (on_parent_closed), task);
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (on_response), g_object_ref (task));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GFile *
tf_file_dialog_choose_finish (GtkWindow *parent, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, parent), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_file_dialog_choose_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
