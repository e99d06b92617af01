#include "tf-transfers.h"

#include "tf-file-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  TfImportExport *import_export;
  TfGameId id;
} Export;

/* Opens what was dropped or pasted: files, or the text of a game. */
static void
open_value (TfImportExport *import_export, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    tf_import_export_open_text (import_export, g_value_get_string (value));
  else
    tf_import_export_open_async (import_export, g_value_get_boxed (value), NULL, NULL);
}

/* Some file managers offer only to move. A source deletes what it believes was moved, so such a
 * drop is read and then refused. */
static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y,
         TfImportExport *import_export)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);

  open_value (import_export, value);
  if ((gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0)
    return TRUE;

  /* On X11 a GTK source goes by the last status, and not by how the drop ends. */
  gdk_drop_status (drop, 0, 0);
  return FALSE;
}

void
tf_transfers_attach (GtkWindow *window, TfImportExport *import_export)
{
  GType droppable[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = NULL;

  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (TF_IS_IMPORT_EXPORT (import_export));

  target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  gtk_drop_target_set_gtypes (target, droppable, G_N_ELEMENTS (droppable));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), import_export, 0);
  gtk_widget_add_controller (gtk_window_get_child (window), GTK_EVENT_CONTROLLER (target));
}

static void
on_chosen_to_open (GtkWindow *window, GAsyncResult *result, TfImportExport *owned)
{
  g_autoptr (TfImportExport) import_export = owned;
  g_autoptr (GFile) file = tf_file_dialog_choose_finish (window, result);

  if (file != NULL)
    tf_import_export_open_async (import_export, &(GSList){ file }, NULL, NULL);
}

void
tf_transfers_open (GtkWindow *window, TfImportExport *import_export)
{
  g_return_if_fail (TF_IS_IMPORT_EXPORT (import_export));

  tf_file_dialog_choose_async (window, _ ("Open Game"), NULL,
                               (GAsyncReadyCallback) on_chosen_to_open,
                               g_object_ref (import_export));
}

static void
on_exported (GObject *import_export, GAsyncResult *result, gpointer application)
{
  g_application_release (application);
}

static void
on_chosen_to_export (GtkWindow *window, GAsyncResult *result, Export *export)
{
  g_autoptr (GFile) file = tf_file_dialog_choose_finish (window, result);

  if (file != NULL) {
    /* Closing the window must not cut the export short. */
    g_application_hold (g_application_get_default ());
    tf_import_export_save_async (export->import_export, export->id, file, on_exported,
                                 g_application_get_default ());
  }

  g_object_unref (export->import_export);
  g_free (export);
}

void
tf_transfers_export (GtkWindow *window, TfImportExport *import_export, TfGameId id)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "twofold-%Y-%m-%d-%H%M%S.2048");
  Export *export = NULL;

  g_return_if_fail (TF_IS_IMPORT_EXPORT (import_export));

  export = g_new (Export, 1);
  *export = (Export){ g_object_ref (import_export), id };
  tf_file_dialog_choose_async (window, _ ("Export Game"), name,
                               (GAsyncReadyCallback) on_chosen_to_export, export);
}

static void
on_pasted (GdkClipboard *clipboard, GAsyncResult *result, TfImportExport *owned)
{
  g_autoptr (TfImportExport) import_export = owned;
  const GValue *value = gdk_clipboard_read_value_finish (clipboard, result, NULL);

  if (value != NULL)
    open_value (import_export, value);
  else
    tf_controller_report_success (TF_CONTROLLER (import_export), _ ("Nothing to paste"));
}

void
tf_transfers_paste (GtkWindow *window, TfImportExport *import_export)
{
  GdkClipboard *clipboard = NULL;
  gboolean has_files = FALSE;

  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (TF_IS_IMPORT_EXPORT (import_export));

  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, (GAsyncReadyCallback) on_pasted,
                                  g_object_ref (import_export));
}
