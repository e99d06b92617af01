#include "tf-locale.h"

#include "tf-config.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

/* A locale counts weekdays from this Monday, or from the Sunday before. */
#define MONDAY_ORIGIN 19971201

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

GDateWeekday
tf_locale_get_first_weekday (void)
{
  /* The C library gives a date in digits in place of a pointer, and counts from that day as 1. */
  const union {
    const char *pointer;
    guint32 date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  const int first = (guchar) *nl_langinfo (_NL_TIME_FIRST_WEEKDAY);
  const int days_after_sunday = (origin.date == MONDAY_ORIGIN) + first - 1;

  return (GDateWeekday) ((days_after_sunday + 6) % 7 + G_DATE_MONDAY);
}
