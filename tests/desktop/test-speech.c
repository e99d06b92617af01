/* What a blind player hears. */

#include "tf-atspi.h"
#include "tf-config.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

static void
launch_and_listen (const char *options)
{
  tf_player_launch (options);
  tf_player_listen ();
}

static void
check_key (const char *key, const char *speech)
{
  tf_input_press (key);
  tf_expect_speech (speech);
}

static void
test_moves (void)
{
  launch_and_listen ("");
  tf_player_start_game (GAME);
  tf_expect_speech ("Row 1: * Row 2: Empty, Empty, 2, Empty. * Row 4: *");

  check_key ("Left", "New 2 at row 4, column 1.");
  check_key ("Left", "Blocked.");
  check_key ("Left", "Blocked.");
  check_key ("Up", "Merged 4. New 2 at row 4, column 2.");
  check_key ("Ctrl+z", "Undone.");
}

static void
test_reading (void)
{
  launch_and_listen ("--board '2 16 0/0 0 2048'");

  check_key ("b", "Row 1: 2, 16, Empty. Row 2: Empty, Empty, 2048.");
  check_key ("2", "Row 2: Empty, Empty, 2048.");
  check_key ("2", "Row 2: Empty, Empty, 2048.");
  check_key ("3 0", "Score 0.");
}

static void
test_win (void)
{
  launch_and_listen (NEARLY_WON);
  check_key ("Left", "Merged 2048. New *. You win!");
}

static void
test_game_over (void)
{
  launch_and_listen (NEARLY_OVER);
  check_key ("Right", "New ? at row 4, column 1. Game over. Score 0.");
}

static void
test_review (void)
{
  tf_player_launch (GAME);
  tf_input_press ("Left Up Right Down Ctrl+r");
  tf_expect_shown ("Timeline");
  tf_player_await_idle ();
  tf_input_press ("Home");
  tf_player_listen ();

  check_key ("Right", "Moved up*Move 2 of 4*");
  check_key ("1", "Row 1: Empty, Empty, Empty, Empty.");
}

static void
test_says_each_thing_once (void)
{
  tf_player_set_setting ("always-hint", "true");
  launch_and_listen (GAME);

  check_key ("0", "Score 0.");
  for (int i = 0; i < 3; i++) {
    g_autofree char *speech = NULL;

    tf_input_press ("Ctrl+h");
    speech = tf_atspi_hear ();
    g_assert_true (g_str_has_prefix (speech, "Best move: "));
    g_assert_null (strstr (speech + 1, "Best move: "));
  }
}

/* A page may have things of its own to say first. */
static void
await_speech (const char *text)
{
  for (gboolean heard = FALSE; !heard;) {
    g_autofree char *speech = g_strchomp (tf_atspi_hear ());

    g_test_message ("Heard “%s”", speech);
    heard = g_str_equal (speech, text);
  }
}

static void
test_toast_on_every_page (void)
{
  static const char *const pages[] = { "Ctrl+l",        "Ctrl+i", "Ctrl+g", "Ctrl+t",
                                       "Ctrl+t Return", "Ctrl+r", "Ctrl+b", "Ctrl+b Ctrl+f" };

  tf_player_excuse_leaks ();
  launch_and_listen (GAME);
  check_key ("Left", "New *");
  check_key ("Ctrl+v", "Nothing to paste");
  check_key ("Ctrl+v", "Nothing to paste");
  tf_input_press ("Tab Ctrl+v");
  await_speech ("Nothing to paste");

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    tf_input_press (pages[i]);
    tf_expect_shown ("Back");
    tf_player_await_idle ();
    tf_input_press ("Ctrl+v");
    await_speech ("Nothing to paste");
    tf_input_press ("Escape");
  }
}

static void
test_toast_with_button (void)
{
  launch_and_listen (GAME);
  check_key ("Left", "New *");
  tf_input_press ("Ctrl+n");
  await_speech ("Last game kept. Go Back button.");

  tf_input_press ("Ctrl+l");
  tf_player_click ("Game Menu");
  tf_expect_shown ("Delete");
  tf_input_press ("Up Return");
  await_speech ("Game deleted. Undo button.");
}

static void
test_toast_after_dialog (void)
{
  g_autofree char *path = tf_player_build_path ("game.2048");

  tf_player_excuse_leaks ();
  launch_and_listen (GAME);
  tf_input_press ("Ctrl+e");
  tf_player_choose_file (path);
  await_speech ("Game exported");
}

static gboolean
is_described_as (const TfWidget *widget, const char *text)
{
  g_autofree char *description = tf_widget_get_description (widget);

  return g_str_equal (description, text);
}

static void
test_descriptions_survive (void)
{
  g_autoptr (TfWidget) row = NULL;
  g_autofree char *description = NULL;

  tf_player_excuse_leaks ();
  launch_and_listen (GAME);
  tf_input_press ("Left Ctrl+l");
  tf_expect_state (TF_ROLE_LIST_ITEM, "* · *", TF_STATE_FOCUSED, TRUE);
  tf_player_await_idle ();
  row = tf_expect_widget (TF_ROLE_LIST_ITEM, "* · *");
  description = tf_widget_get_description (row);
  g_assert_nonnull (strstr (description, "1 move"));

  tf_input_press ("Ctrl+v");
  await_speech ("Nothing to paste");
  tf_input_press ("Tab");
  tf_wait_until (is_described_as (row, description));
}

/* A language that differs from English only in its punctuation. */
static void
speak_with_other_punctuation (void)
{
  g_autofree char *folder = tf_player_build_path ("locale");
  g_autofree char *catalogue =
      tf_player_write_file ("locale/de/LC_MESSAGES/de.po",
                            "msgid \"\" msgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                            "msgctxt \"between items\" msgid \", \" msgstr \"、\"\n"
                            "msgctxt \"between facts\" msgid \" · \" msgstr \"・\"\n"
                            "msgctxt \"sentence\" msgid \"%s.\" msgstr \"%s。\"\n"
                            "msgctxt \"next sentence\" msgid \" %s\" msgstr \"%s\"\n"
                            "msgctxt \"caption and figure\" msgid \"%s: %s\" msgstr \"%s：%s\"\n"
                            "msgctxt \"direction and figure\" msgid \"%s %s\" msgstr \"%s＝%s\"\n"
                            "msgid \"Row %u: %s.\" msgstr \"Row %u：%s。\"\n"
                            "msgid \"Best move: %s.\" msgstr \"Best move：%s。\"\n");

  tf_process_run ("msgfmt '%s' -o '%s/de/LC_MESSAGES/" TF_DOMAIN ".mo'", catalogue, folder);
  tf_process_setenv ("TWOFOLD_LOCALE_DIR", folder);
  tf_process_setenv ("LC_ALL", "de_DE.UTF-8");
}

static void
test_punctuation (void)
{
  speak_with_other_punctuation ();
  launch_and_listen ("--board '2 16/0 0/0 2/0 0/4 0'");
  check_key ("b", "Row 1：2、16。Row 2：Empty、Empty。Row 3*");

  tf_player_start_game (GAME);
  tf_player_listen ();
  check_key ("Ctrl+h", "Best move：*。2048: *%。*。*＝*%、*＝*%。");
  check_key ("Left", "New *");
  tf_input_press ("Ctrl+b");
  tf_expect_shown ("Back");
  tf_player_listen ();
  check_key ("Right", "Empty, row 1, column 2。");

  tf_input_press ("Ctrl+l");
  tf_expect_shown ("0・Classic 4×4");
}

static void
await_orca (GSubprocess *orca)
{
  tf_wait_until (tf_process_is_idle (tf_process_get_pid (orca)));
}

static gboolean
is_orca_on (void)
{
  g_autofree char *path = tf_player_build_path ("orca.log");
  g_autofree char *log = NULL;

  return g_file_get_contents (path, &log, NULL, NULL)
         && strstr (log, "registering listener") != NULL;
}

/* Orca writes what it says to its debug log, so it needs no voice. */
static void
test_orca (void)
{
  static const char *const keys[] = { "Left", "1", "0", "Ctrl+h", "Tab", "Ctrl+l" };
  g_autoptr (GSubprocess) orca = NULL;
  g_autofree char *speech = NULL;

  tf_process_setenv ("SPEECHD_CMD", "/bin/true");
  orca = tf_process_start (G_SUBPROCESS_FLAGS_NONE, "env -u G_DEBUG orca --debug-file orca.log");
  tf_wait_until (is_orca_on ());
  await_orca (orca);
  tf_player_launch (NEARLY_WON);
  tf_player_await_idle ();
  await_orca (orca);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    tf_input_press (keys[i]);
    tf_player_await_idle ();
    await_orca (orca);
  }

  g_subprocess_send_signal (orca, SIGTERM);
  g_subprocess_wait (orca, NULL, NULL);
  speech = tf_process_read ("grep -o \"SPEECH OUTPUT: '[^']*\" orca.log");
  g_test_message ("%s", speech);
  g_assert_true (g_pattern_match_simple (
      "*Board*Merged 2048. New 2 at row 4, column 1. You win!*Row 1: 2048, Empty*"
      "Score 2048.*Best move: *Keep Playing*2048 · Classic*",
      speech));
  g_assert_null (strstr (speech, "Gtk"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/speech/moves", test_moves);
  tf_player_add_test ("/speech/reading", test_reading);
  tf_player_add_test ("/speech/win", test_win);
  tf_player_add_test ("/speech/game-over", test_game_over);
  tf_player_add_test ("/speech/review", test_review);
  tf_player_add_test ("/speech/says-each-thing-once", test_says_each_thing_once);
  tf_player_add_test ("/speech/punctuation", test_punctuation);
  tf_player_add_test ("/speech/toast/on-every-page", test_toast_on_every_page);
  tf_player_add_test ("/speech/toast/with-button", test_toast_with_button);
  tf_player_add_test ("/speech/toast/after-dialog", test_toast_after_dialog);
  tf_player_add_test ("/speech/toast/descriptions-survive", test_descriptions_survive);
  if (g_test_slow ())
    tf_player_add_test ("/speech/orca", test_orca);

  return g_test_run ();
}
