#include "tf-about-dialog.h"

#include "tf-config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

GtkWindow *
tf_about_dialog_new (void)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, g_get_application_name ());
  adw_about_window_set_application_icon (about, TF_APP_ID);
  adw_about_window_set_version (about, TF_VERSION);
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  adw_about_window_set_developer_name (about, _ ("The Twofold 2048 project"));
  adw_about_window_set_comments (about, _ ("Slide tiles, merge numbers and learn to play better. "
                                           "Based on the game 2048 by Gabriele Cirulli."));
  /* Translators: say who translated. For a model, say "Model-translated" in your language. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  return GTK_WINDOW (about);
}
