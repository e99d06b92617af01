/* The window in other languages. */

#include "tf-config.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

/* A string that is new may have no translation yet. Returns whether it has one. */
static gboolean
expect_translation_of (const char *english)
{
  g_autofree char *translation = NULL;

  tf_process_setenv ("TEXTDOMAINDIR", g_getenv ("TWOFOLD_LOCALE_DIR"));
  translation = tf_process_read ("gettext " TF_DOMAIN " '%s'", english);
  tf_expect_shown (translation);
  return !g_str_equal (translation, english);
}

static void
test_chinese (void)
{
  g_autofree char *english_help = tf_process_read ("twofold --help");
  g_autofree char *help = NULL;
  guint n_translated = 0;

  tf_process_setenv ("LC_ALL", "zh_CN.UTF-8");
  help = tf_process_read ("twofold --help");
  g_assert_nonnull (strstr (english_help, "Print the version"));
  g_assert_null (strstr (help, "Print the version"));

  tf_player_launch (NEARLY_WON);
  tf_input_push ("L");
  n_translated += expect_translation_of ("You win!");

  tf_input_press ("F10");
  n_translated += expect_translation_of ("Daily Challenge");
  tf_player_open_dialog ("Up Return");
  n_translated += expect_translation_of ("The Twofold 2048 project");
  g_assert_cmpuint (n_translated, >, 0);
}

static void
test_german_numbers_and_plurals (void)
{
  tf_process_setenv ("LC_ALL", "de_DE.UTF-8");
  tf_player_launch (NEARLY_WON);
  tf_input_push ("L");
  tf_expect_shown ("2.048");

  tf_input_press ("Ctrl+l");
  tf_expect_shown ("* · 1 Zug · *");
  tf_input_press ("Ctrl+f Tab Tab space");
  tf_player_await_idle ();
  tf_input_press ("Down Return");
  tf_player_await_idle ();
  tf_input_press ("Tab Tab Tab Tab space");
  tf_expect_shown ("??.??.20?? · 1 Zug · *");
  tf_input_press ("Escape Down Ctrl+l");
  tf_expect_shown ("* · 2 Züge · *");
}

static TfArea
locate_child (const TfWidget *parent, guint index)
{
  g_autoptr (GPtrArray) children = tf_widget_get_children (parent);

  return tf_widget_locate (children->pdata[index]);
}

static void
test_arabic (void)
{
  g_autoptr (TfWidget) board = NULL;
  g_auto (TfOutcome) outcome = tf_outcome_of (GAME, "LURD");
  g_autofree char *copied = NULL;
  TfArea window;

  tf_process_setenv ("LC_ALL", "ar_EG.UTF-8");
  tf_player_launch (GAME);
  tf_player_await_idle ();
  window = tf_screen_locate (tf_screen_get_active ());
  board = tf_expect_widget (TF_ROLE_GRID, "*");

  /* The first button, New Game, goes to the right, and the board's first column stays left. */
  g_assert_cmpint (tf_player_locate (TF_ROLE_BUTTON, "*").x, >, window.x + window.width / 2);
  g_assert_cmpint (locate_child (board, 0).x, <, locate_child (board, 1).x);

  tf_input_press ("Left Up Right Down Ctrl+c");
  tf_screen_catch_up ();
  copied = tf_player_get_clipboard ();
  g_assert_cmpstr (copied, ==, outcome.board);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/languages/chinese", test_chinese);
  tf_player_add_test ("/languages/german/numbers-and-plurals", test_german_numbers_and_plurals);
  tf_player_add_test ("/languages/arabic", test_arabic);

  return g_test_run ();
}
