#include "tf-message-dialog.h"

void
tf_message_dialog_set_text (AdwMessageDialog *dialog, const char *heading, const char *body)
{
  g_return_if_fail (ADW_IS_MESSAGE_DIALOG (dialog));

  adw_message_dialog_format_body_markup (dialog, "<big><b>%s</b></big>\n\n%s", heading, body);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
}
