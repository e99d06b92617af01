#include "tf-tell.h"

#include "tf-window.h"

#include <glib/gi18n.h>

void
tf_tell_toast (GtkWidget *widget, const char *text)
{
  TfWindow *window = TF_WINDOW (gtk_widget_get_root (widget));

  if (window != NULL)
    tf_toast_show (tf_window_get_toast (window), text);
}

void
tf_tell_offer (GtkWidget *widget, const char *text, const char *button, const char *action,
               gint64 id)
{
  TfWindow *window = TF_WINDOW (gtk_widget_get_root (widget));

  if (window != NULL)
    tf_toast_offer (tf_window_get_toast (window), text, button, action, g_variant_new_int64 (id));
}

gboolean
tf_tell_error (GtkWidget *widget, const char *heading, const GError *error)
{
  GtkWidget *dialog = NULL;

  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || gtk_widget_get_root (widget) == NULL)
    return error != NULL;

  /* The heading goes in the body, since libadwaita 1.7 warns as it measures one of its own. */
  dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), NULL, NULL);
  adw_message_dialog_format_body_markup (ADW_MESSAGE_DIALOG (dialog), "<big><b>%s</b></big>\n\n%s",
                                         heading, error->message);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}
