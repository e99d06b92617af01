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
  return tf_application_run (application, argc, argv);
}
