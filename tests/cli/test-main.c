#include "tf-config.h"
#include "tf-fixtures.h"
#include "tf-run.h"

static const char *const commands[] = { "play", "hint", "autoplay", "review" };

static void
test_version (void)
{
  g_autofree char *output = tf_run_output ("--version");

  g_assert_cmpstr (output, ==, "twofold-cli " TF_VERSION "\n");
}

static void
test_help (void)
{
  g_autofree char *overview = tf_run_output ("--help");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *entry = g_strdup_printf ("\n  %s ", commands[i]);
    g_autofree char *arguments = g_strdup_printf ("%s --help", commands[i]);
    g_autofree char *usage = g_strdup_printf ("twofold-cli %s [OPTION…]", commands[i]);
    g_autofree char *help = tf_run_output (arguments);

    tf_assert_contains (overview, entry);
    tf_assert_contains (help, usage);
  }
}

static void
test_errors (void)
{
  tf_run_assert_refused ("", "No command given");
  tf_run_assert_refused ("fly", "“fly” is not a command");
  tf_run_assert_refused ("'two\nlines'", "“two lines” is not a command");
  tf_run_assert_refused ("--loud", "--loud");
}

static void
test_full_disk (void)
{
  tf_run_assert_refused ("play > /dev/full", "Could not write the output: No space left");
  tf_run_assert_refused ("hint --board '2 0/0 0' > /dev/full", "Could not write the output");
  tf_run_assert_refused ("autoplay --size 2x2 > /dev/full", "Could not write the output");
}

/* LANGUAGE picks the catalogue under any locale but C. NULL goes back to English. */
static void
speak (const char *language)
{
  g_setenv ("LC_ALL", language != NULL ? "de_DE.UTF-8" : "C.UTF-8", TRUE);
  g_setenv ("LANGUAGE", language != NULL ? language : "", TRUE);
}

static void
test_translation (const char *language)
{
  const char *game = "play --seed 1 --board '1024 1024/0 0' --moves LD";
  g_autofree char *english_rows = tf_run_output (game);
  g_autofree char *rows = NULL;
  g_autofree char *help = NULL;
  g_auto (TfRun) plural = { 0 };

  speak (language);
  rows = tf_run_output (game);
  help = tf_run_output ("--help");
  plural = tf_run ("play --board '2 0/0 0 0'", NULL);
  speak (NULL);

  g_assert_cmpstr (rows, ==, english_rows);
  tf_assert_contains (help, "--version");
  tf_assert_contains (plural.err, "3");
}

/* Only the pseudo-locale is sure to have every string. */
static void
test_no_english (void)
{
  g_autofree char *catalogues = g_strdup (g_getenv ("TWOFOLD_LOCALE_DIR"));
  g_autofree char *help = NULL;
  g_auto (TfRun) plural = { 0 };

  g_setenv ("TWOFOLD_LOCALE_DIR", g_getenv ("LOCPATH"), TRUE);
  speak ("pseudo");
  help = tf_run_output ("--help");
  plural = tf_run ("play --board '2 0/0 0 0'", NULL);
  speak (NULL);
  g_setenv ("TWOFOLD_LOCALE_DIR", catalogues, TRUE);

  g_assert_true (g_regex_match_simple ("--version +\\[[^A-Za-z]+\\]$", help, G_REGEX_MULTILINE, 0));
  g_assert_true (g_regex_match_simple ("\\[[^A-Za-z]+ 3 [^A-Za-z]+ 2\\]$", plural.err, 0, 0));
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) languages = g_strsplit (g_getenv ("TWOFOLD_LANGUAGES"), " ", -1);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/main/version", test_version);
  g_test_add_func ("/main/help", test_help);
  g_test_add_func ("/main/errors", test_errors);
  g_test_add_func ("/main/full-disk", test_full_disk);
  g_test_add_func ("/main/translation/pseudo", test_no_english);

  for (guint i = 0; languages[i] != NULL; i++) {
    g_autofree char *path = g_strconcat ("/main/translation/", languages[i], NULL);

    g_test_add_data_func (path, languages[i], (GTestDataFunc) test_translation);
  }

  return g_test_run ();
}
