#include "tf-locale.h"

static void
test_numbers (void)
{
  static const struct {
    const char *locale;
    guint64 number;
    const char *text;
  } cases[] = {
    { "C.UTF-8", 1234567, "1234567" },
    { "de_DE.UTF-8", 999, "999" },
    { "de_DE.UTF-8", 1234567, "1.234.567" },
    { "zh_CN.UTF-8", G_MAXUINT64, "18,446,744,073,709,551,615" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = NULL;

    g_setenv ("LC_ALL", cases[i].locale, TRUE);
    tf_locale_init ();
    text = tf_locale_format_number (cases[i].number);
    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static GDateWeekday
first_weekday_in (const char *locale)
{
  g_setenv ("LC_ALL", locale, TRUE);
  tf_locale_init ();
  return tf_locale_get_first_weekday ();
}

static void
test_first_weekday (void)
{
  g_assert_cmpint (first_weekday_in ("C"), ==, G_DATE_SUNDAY);
  g_assert_cmpint (first_weekday_in ("de_DE.UTF-8"), ==, G_DATE_MONDAY);
  g_assert_cmpint (first_weekday_in ("ar_EG.UTF-8"), ==, G_DATE_SATURDAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/locale/numbers", test_numbers);
  g_test_add_func ("/locale/first-weekday", test_first_weekday);

  return g_test_run ();
}
