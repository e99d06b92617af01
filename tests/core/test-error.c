#include "tf-error.h"

#define FORTY_LETTERS "éééééééééééééééééééééééééééééééééééééééé"

static void
test_excerpt (void)
{
  static const struct {
    const char *text;
    const char *excerpt;
  } cases[] = {
    { "", "" },
    { "100% <b>", "100% <b>" },
    { "one\r\ntwo\tthree\033[0m", "one  two three [0m" },
    { "caf\351", "caf�" },
    { FORTY_LETTERS, FORTY_LETTERS },
    { FORTY_LETTERS "é", FORTY_LETTERS "…" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *excerpt = tf_error_excerpt (cases[i].text);

    g_assert_cmpstr (excerpt, ==, cases[i].excerpt);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/error/excerpt", test_excerpt);

  return g_test_run ();
}
