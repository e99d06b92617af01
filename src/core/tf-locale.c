#include "tf-locale.h"

#include "tf-config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
tf_locale_init (void)
{
  const char *uninstalled = g_getenv ("TWOFOLD_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (TF_DOMAIN, uninstalled != NULL ? uninstalled : TF_LOCALE_DIR);
  bind_textdomain_codeset (TF_DOMAIN, "UTF-8");
  textdomain (TF_DOMAIN);
}

char *
tf_locale_format_number (guint64 number)
{
  /* The separator comes in the locale's own encoding. */
  g_autofree char *grouped = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);

  return g_locale_to_utf8 (grouped, -1, NULL, NULL, NULL);
}
