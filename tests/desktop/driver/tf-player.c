#include "tf-player.h"

#include "tf-config.h"
#include "tf-expect.h"
#include "tf-wait.h"

static GSubprocess *game;
static Window window;

void
tf_player_start_afresh (void)
{
  Display *display = tf_screen_get_display ();

  tf_process_start_afresh ();
  tf_player_set_desktop_setting ("");
  tf_screen_set_text_percent (100);
  tf_input_point (0, 0);

  /* An earlier test may have left text on the clipboard, and GTK 4.8 leaks in asking about it. */
  XSetSelectionOwner (display, XInternAtom (display, "CLIPBOARD", False), None, CurrentTime);
  XSync (display, False);

  /* Without a compositor a window gets a thick frame, which shifts the places that GTK reports. */
  g_free (tf_player_write_file (
      "gtk-4.0/gtk.css", "window.solid-csd { padding: 0; border: none; box-shadow: none; }"));
}

static void
run_test (gconstpointer test)
{
  tf_player_start_afresh ();
  ((GTestFunc) test) ();

  if (game != NULL)
    tf_player_signal (SIGTERM);
}

void
tf_player_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_test);
}

static gboolean
is_running (void)
{
  return g_subprocess_get_identifier (game) != NULL;
}

void
tf_player_assert_running (void)
{
  if (!is_running () && g_subprocess_wait (game, NULL, NULL))
    g_error ("The game has ended, with wait status %d", g_subprocess_get_status (game));
}

void
tf_player_spawn (const char *options)
{
  g_assert_null (game);
  game = tf_process_start (G_SUBPROCESS_FLAGS_NONE, "twofold %s", options);
}

GPid
tf_player_get_pid (void)
{
  tf_player_assert_running ();
  return tf_process_get_pid (game);
}

void
tf_player_launch (const char *options)
{
  tf_player_spawn (options);
  tf_wait_until ((window = tf_screen_get_active ()) != None || !is_running ());
  tf_player_assert_running ();
  tf_screen_catch_up ();
}

void
tf_player_start_game (const char *options)
{
  tf_screen_catch_up ();
  tf_process_run ("twofold %s", options);
  tf_expect_game (options, "");
}

static void
await_end (void)
{
  tf_wait_until (!is_running ());
  g_subprocess_wait (game, NULL, NULL);
  tf_wait_until (tf_screen_count_windows () == 0);
}

void
tf_player_await_exit (void)
{
  await_end ();
  g_assert_cmpint (g_subprocess_get_status (game), ==, 0);
  g_clear_object (&game);
}

void
tf_player_relaunch (void)
{
  tf_input_press ("Ctrl+q");
  tf_player_await_exit ();
  tf_player_launch ("");
}

void
tf_player_signal (int signal)
{
  g_subprocess_send_signal (game, signal);

  if (signal == SIGKILL) {
    await_end ();
    g_clear_object (&game);
  } else {
    tf_player_await_exit ();
  }
}

void
tf_player_await_idle (void)
{
  tf_screen_catch_up ();
  tf_wait_until (tf_process_is_idle (tf_player_get_pid ()));
}

void
tf_player_listen (void)
{
  g_autoptr (TfWidget) board = tf_expect_widget (TF_ROLE_GRID, "*");

  tf_player_await_idle ();
  tf_expect_state (TF_ROLE_GRID, "*", TF_STATE_FOCUSED, TRUE);
  tf_widget_listen (board);
}

static gboolean
is_dialog (Window active)
{
  return active != None && active != window;
}

void
tf_player_open_dialog (const char *keys)
{
  tf_input_press (keys);
  tf_wait_until (is_dialog (tf_screen_get_active ()));
  tf_screen_catch_up ();
}

void
tf_player_close_dialog (const char *keys)
{
  tf_input_press (keys);
  tf_wait_until (tf_screen_get_active () == window && tf_screen_count_windows () == 1);
  tf_screen_catch_up ();
}

/* A new widget has no size until the next frame, and a page may be scrolling. */
static gboolean
has_settled (const TfWidget *widget, TfArea *area)
{
  const TfArea before = *area;

  *area = tf_widget_locate (widget);
  return area->width > 0 && memcmp (area, &before, sizeof before) == 0;
}

TfArea
tf_player_locate (TfRole role, const char *pattern)
{
  g_autoptr (TfWidget) widget = tf_expect_widget (role, pattern);
  const TfArea frame = tf_screen_locate (tf_screen_get_active ());
  TfArea area = { 0 };

  tf_wait_until (has_settled (widget, &area));
  return (TfArea){ frame.x + area.x, frame.y + area.y, area.width, area.height };
}

void
tf_player_click_on (TfRole role, const char *pattern)
{
  const TfArea area = tf_player_locate (role, pattern);

  tf_input_click (area.x + area.width / 2, area.y + area.height / 2);
  tf_screen_catch_up ();
}

void
tf_player_activate (TfRole role, const char *pattern)
{
  g_autoptr (TfWidget) widget = tf_expect_widget (role, pattern);

  g_assert_true (tf_widget_activate (widget));
}

char *
tf_player_build_path (const char *name)
{
  return g_build_filename (tf_process_getenv ("XDG_DATA_HOME"), name, NULL);
}

char *
tf_player_write_file (const char *name, const char *contents)
{
  char *path = tf_player_build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

char *
tf_player_write_game (const char *name, const char *options, const char *moves)
{
  char *path = tf_player_build_path (name);

  tf_process_run ("twofold-cli play %s --moves '%s' --save '%s'", options, moves, path);
  return path;
}

void
tf_player_set_desktop_setting (const char *line)
{
  /* With a blinking cursor the game would never be idle. */
  g_autofree char *text = g_strdup_printf ("[Settings]\ngtk-cursor-blink=0\n%s\n", line);

  g_free (tf_player_write_file ("gtk-4.0/settings.ini", text));
}

void
tf_player_use_pseudo_locale (void)
{
  /* Russian supplies the names of days and months, and the words of GTK and libadwaita. */
  tf_process_setenv ("LANGUAGE", "pseudo:ru");
  tf_process_setenv ("TWOFOLD_LOCALE_DIR", TEST_LOCALE_DIR);
  tf_process_setenv ("LC_ALL", "ru_RU.UTF-8");
  tf_process_setenv ("LOCPATH", TEST_LOCALE_DIR);
}

void
tf_player_shrink (int width, int height)
{
  const TfArea area = tf_screen_locate (tf_screen_get_active ());

  if (area.width > width || area.height > height) {
    tf_screen_resize (tf_screen_get_active (), MIN (width, area.width), MIN (height, area.height));
    tf_player_await_idle ();
  }
}

void
tf_player_excuse_leaks (void)
{
  tf_process_setenv ("LSAN_OPTIONS", "detect_leaks=0");
}

void
tf_player_trace_leaks (void)
{
  tf_process_setenv ("ASAN_OPTIONS", "fast_unwind_on_malloc=0:malloc_context_size=20");
}

void
tf_player_set_setting (const char *key, const char *value)
{
  tf_process_run ("gsettings set %s %s %s", TF_APP_ID, key, value);
}

char *
tf_player_get_clipboard (void)
{
  return tf_process_read ("xclip -selection clipboard -out");
}

static gboolean
clipboard_has_changed_hands (Window owner)
{
  Display *display = tf_screen_get_display ();
  const Window now = XGetSelectionOwner (display, XInternAtom (display, "CLIPBOARD", False));

  return now != owner && now != None;
}

void
tf_player_set_clipboard (const char *type, const char *text)
{
  Display *display = tf_screen_get_display ();
  const Window owner = XGetSelectionOwner (display, XInternAtom (display, "CLIPBOARD", False));
  g_autofree char *path = tf_player_write_file ("clipboard", text);

  /* xclip stays in the foreground until another program takes the clipboard. */
  g_object_unref (tf_process_start (G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                                    "xclip -quiet -selection clipboard -target %s '%s'", type,
                                    path));
  tf_wait_until (clipboard_has_changed_hands (owner));
}

static gboolean
is_at_file_chooser (void)
{
  g_autofree char *title = tf_screen_get_title (tf_screen_get_active ());

  return g_regex_match_simple ("^(Open|Export|Save|Back Up|Restore) ", title, 0, 0);
}

void
tf_player_choose_file (const char *path)
{
  tf_player_set_clipboard ("UTF8_STRING", path);
  tf_wait_until (is_at_file_chooser ());
  tf_player_await_idle ();
  tf_input_press ("Ctrl+l Ctrl+a Ctrl+v");
  tf_player_await_idle ();
  tf_input_press ("Return");
  tf_wait_until (!is_at_file_chooser ());
}
