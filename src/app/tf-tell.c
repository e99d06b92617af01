#include "tf-tell.h"

#include <glib/gi18n.h>

#define TOAST_KEY "tf-toast"

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, TOAST_KEY, NULL);
}

/* A toast on show is rewritten, not replaced: libadwaita 1.2 crashes when one is dismissed or put
 * off while it slides in. */
static AdwToast *
get_toast (GObject *overlay)
{
  AdwToast *toast = g_object_get_data (overlay, TOAST_KEY);

  if (toast == NULL) {
    toast = adw_toast_new ("");
    g_object_set_data_full (overlay, TOAST_KEY, toast, g_object_unref);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                             G_CONNECT_SWAPPED);
  }

  return toast;
}

void
tf_tell_offer (GtkWidget *widget, const char *text, const char *button, const char *action,
               gint64 id)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  /* The toast would leak a floating value that equals the one it has. */
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_int64 (id));
  AdwToast *toast = NULL;

  if (gtk_widget_get_root (widget) == NULL)
    return;

  toast = get_toast (G_OBJECT (overlay));
  adw_toast_set_title (toast, markup);
  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_target_value (toast, target);
  adw_toast_set_action_name (toast, action);
  adw_toast_set_timeout (toast, button != NULL ? 5 : 2);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (toast));
}

void
tf_tell_toast (GtkWidget *widget, const char *text)
{
  tf_tell_offer (widget, text, NULL, NULL, 0);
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
