#include "tf-fixtures.h"
#include "tf-run.h"

#define IN_A_CORNER "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
#define OUTLOOK ":-?[0-9]+\\.[0-9]"
#define CHANCE ":(0\\.[0-9]{4}|1\\.0000)"
#define TEMPTING "'8 8 8 0/32 16 32 8/64 128 256 64/256 4 512 1024'"

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY, 0))
    g_error ("“%s” does not match %s", text, pattern);
}

static void
test_lists_legal_moves (void)
{
  g_auto (TfRun) run = tf_run ("hint --board '" IN_A_CORNER "'", NULL);
  g_autofree char *edge_feed = tf_run_output ("hint --rules edge --board '" IN_A_CORNER "'");
  g_autofree char *over = tf_run_output ("hint --board '2 4/4 2'");

  assert_matches (run.out, "[RD]" OUTLOOK "\t[RD]" OUTLOOK "\n$");
  g_assert_cmpstr (run.err, ==, "");
  assert_matches (edge_feed, "([LURD]" OUTLOOK "[\t\n]){4}$");
  g_assert_cmpstr (over, ==, "-\n");
}

/* A push left ends the game whichever tile arrives. After a push up, the 128s can merge. */
static void
test_best_comes_first (void)
{
  g_autofree char *output = tf_run_output ("hint --board '0 32 64/16 128 8/128 8 256/2 4 2/4 2 4'");

  assert_matches (output, "U" OUTLOOK "\tL" OUTLOOK "\n$");
}

/* The solver would pull 1024 out of its corner. */
static void
test_judges (void)
{
  g_autofree char *solvers = tf_run_output ("hint --board " TEMPTING);
  g_auto (TfRun) run = tf_run ("hint --judge coach --board " TEMPTING, NULL);

  tf_run_assert_same ("hint --board " TEMPTING, "hint --judge solver --board " TEMPTING);
  assert_matches (solvers, "U" OUTLOOK "\t");
  assert_matches (run.out, "L" CHANCE "(\t[UR]" CHANCE "){2}\n$");
  g_assert_cmpstr (run.err, ==, "");
}

static void
test_position_codes (void)
{
  g_auto (TfRun) rows = tf_run ("hint", IN_A_CORNER "\nedge: 2 4 8 16 32/0 0 0 0 1024\n");
  g_auto (TfRun) codes = tf_run ("hint", "1000000000000000\r\nedge: 2x5 123450000A\n");

  g_assert_cmpstr (codes.err, ==, "");
  g_assert_cmpstr (codes.out, ==, rows.out);
  tf_run_assert_same ("hint --size 2x2 --board 1102", "hint --board '2 2/0 4'");
  tf_run_assert_refused ("hint --size 2x3 --board '2 2/0 4'", "but --size says 2x3");
}

#define NO_COACH "2 4 2 4 2/0 0 0 0 0"

static void
test_no_coach (void)
{
  g_auto (TfRun) run = tf_run ("hint --judge coach", "2 4/4 2\n" NO_COACH "\n" NO_COACH "\n");

  g_assert_cmpstr (run.out, ==, "-\nD:1.0000\nD:1.0000\n");
  assert_matches (run.err, "twofold-cli: .*no coach.*\n$");
}

static void
test_copied_position_keeps_its_rules (void)
{
  tf_run_assert_same ("hint --board 'edge: " IN_A_CORNER "'",
                      "hint --rules edge --board '" IN_A_CORNER "'");
}

static void
test_input_as_people_save_it (void)
{
  tf_run_write_file ("clean", IN_A_CORNER "\n2 4/4 2\n2 2 0/0 4 0\n");
  tf_run_write_file ("messy", "\357\273\277" IN_A_CORNER "\r\n\r\n 2 4 / 4 2 \r\n2 2 0/0 4 0");
  tf_run_assert_same ("hint --level quick < clean", "hint --level QUICK < messy");
}

/* Would hang if an answer stayed in a buffer. */
static void
test_answers_before_the_input_ends (void)
{
  g_autoptr (GSubprocess) engine = tf_run_start ("hint");
  GOutputStream *questions = g_subprocess_get_stdin_pipe (engine);
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (engine));

  for (guint i = 0; i < 2; i++) {
    g_autofree char *answer = NULL;

    g_assert_true (g_output_stream_printf (questions, NULL, NULL, NULL, "2 4/0 0\n"));
    answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
    assert_matches (answer, "D" OUTLOOK "$");
  }

  g_assert_true (g_output_stream_close (questions, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (engine, NULL, NULL));
}

static void
test_decimal_point_in_any_locale (void)
{
  g_autofree char *output = NULL;

  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  output = tf_run_output ("hint --board '2 4/0 0'");
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);

  assert_matches (output, "D" OUTLOOK "\n$");
}

static void
test_missing_weights (void)
{
  g_autofree char *data_dir = g_strdup (g_getenv ("TWOFOLD_DATA_DIR"));
  g_auto (TfRun) run = { 0 };

  g_setenv ("TWOFOLD_DATA_DIR", "nowhere", TRUE);
  run = tf_run ("hint", IN_A_CORNER "\n" IN_A_CORNER "\n");
  g_setenv ("TWOFOLD_DATA_DIR", data_dir, TRUE);

  g_assert_cmpint (run.status, ==, EXIT_SUCCESS);
  assert_matches (run.out, "([RD]" OUTLOOK "[\t\n]){4}$");
  assert_matches (run.err, "twofold-cli: .*nowhere.*\n$");
}

static void
test_errors (void)
{
  g_autofree char *endless = g_strnfill (20000, '2');
  g_auto (TfRun) run = tf_run ("hint", "2 4/4 2\n2 3/0 0\n2 4/4 2\n");

  g_assert_cmpint (run.status, ==, EXIT_FAILURE);
  g_assert_cmpstr (run.out, ==, "-\n");
  tf_assert_contains (run.err, "Line 2: “3” is not a tile");

  tf_run_write_file ("endless", endless);
  tf_run_assert_refused ("hint < endless", "too long");
  tf_run_assert_refused ("hint --level genius", "“genius”");
  tf_run_assert_refused ("hint --judge umpire", "“umpire” is not a judge");
  tf_run_assert_refused ("hint --rules odd", "“odd” is not a rule set");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/hint/lists-legal-moves", test_lists_legal_moves);
  g_test_add_func ("/hint/best-comes-first", test_best_comes_first);
  g_test_add_func ("/hint/judges", test_judges);
  g_test_add_func ("/hint/no-coach", test_no_coach);
  g_test_add_func ("/hint/input-as-people-save-it", test_input_as_people_save_it);
  g_test_add_func ("/hint/answers-before-the-input-ends", test_answers_before_the_input_ends);
  g_test_add_func ("/hint/decimal-point-in-any-locale", test_decimal_point_in_any_locale);
  g_test_add_func ("/hint/missing-weights", test_missing_weights);
  g_test_add_func ("/hint/errors", test_errors);
  g_test_add_func ("/hint/copied-position-keeps-its-rules", test_copied_position_keeps_its_rules);
  g_test_add_func ("/hint/position-codes", test_position_codes);

  return g_test_run ();
}
