#include "tf-tell.h"

#include <glib/gi18n.h>

void
tf_tell_add_toast (GtkWidget *widget, AdwToast *toast)
{
  if (gtk_widget_get_root (widget) != NULL)
    adw_toast_overlay_add_toast (
        ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)), toast);
  else
    g_object_unref (toast);
}

void
tf_tell_toast (GtkWidget *widget, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 2);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  tf_tell_add_toast (widget, toast);
}

gboolean
tf_tell_error (GtkWidget *widget, const char *heading, const GError *error)
{
  GtkWidget *dialog = NULL;

  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || gtk_widget_get_root (widget) == NULL)
    return error != NULL;

  dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, error->message);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}
