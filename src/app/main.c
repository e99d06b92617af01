#include "tf-application.h"
#include "tf-locale.h"
#include "tf-renderer.h"

int
main (int argc, char **argv)
{
  g_autoptr (TfApplication) application = NULL;

  tf_locale_init ();
  tf_renderer_choose ();

  application = tf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
