/* Random keys, clicks and actions must bring no crash or warning, and lose nothing.
 * `-m slow` takes 100,000 steps, and `--seed` repeats those of an earlier run. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

#include <sqlite3.h>

#define QUICK_STEPS 1000
#define SLOW_STEPS 100000
/* How many more a list makes depends on the size of the window. */
#define ROWS_ALWAYS_MADE 2
#define STEPS_A_LAUNCH 2000
#define HEADER_HEIGHT 60
#define A_FEW_FRAMES (50 * G_TIME_SPAN_MILLISECOND)
/* For a dialog to take the keyboard, so that the next step knows where it would land. */
#define DIALOG_DELAY (200 * G_TIME_SPAN_MILLISECOND)
/* GTK clicks a button 250 ms after a screen reader presses it. */
#define BUTTON_DELAY (300 * G_TIME_SPAN_MILLISECOND)

#define PICK(list) (list)[g_test_rand_int_range (0, G_N_ELEMENTS (list))]

static void
let_time_pass (GTimeSpan span)
{
  tf_screen_catch_up ();
  g_usleep (span);
  tf_screen_catch_up ();
}

/* Random input stays out of the file chooser, which can change files anywhere, and out of About,
 * whose links open a browser. */
static gboolean
is_ready_for_input (void)
{
  static const char *const allowed[] = {
    "Twofold 2048", "Preferences", "How to Play", "Keyboard Shortcuts", NULL,
  };
  const Window active = tf_screen_get_active ();
  g_autofree char *title = tf_screen_get_title (active);

  tf_player_assert_running ();
  if (g_strv_contains (allowed, title))
    return TRUE;

  if (active != None)
    tf_screen_close (active);
  return FALSE;
}

static void
press_move (void)
{
  static const char *const keys[] = { "Left", "Up", "Right", "Down", "a", "k", "KP_Right", "s" };

  tf_input_press (PICK (keys));
}

static void
press_common_key (void)
{
  static const char *const keys[] = {
    "Tab",     "Tab",       "Shift+Tab", "space",  "Return", "Escape",  "Escape", "Ctrl+z",
    "Ctrl+z",  "Ctrl+y",    "Ctrl+h",    "p",      "n",      "Shift+n", "Home",   "End",
    "Page_Up", "Page_Down", "equal",     "minus",  "b",      "0",       "3",      "9",
    "Ctrl+m",  "Ctrl+r",    "Ctrl+s",    "Ctrl+f", "t",      "2",       "4",
  };

  tf_input_press (PICK (keys));
}

static void
press_rare_key (void)
{
  static const char *const keys[] = {
    "Ctrl+n", "Ctrl+d",       "Ctrl+c",      "Ctrl+v",   "Ctrl+l",       "Ctrl+l",
    "Ctrl+i", "Ctrl+Shift+h", "Ctrl+Return", "Alt+Left", "Ctrl+t",       "Ctrl+j",
    "Ctrl+k", "Pause",        "r",           "Ctrl+g",   "Ctrl+Shift+c", "Ctrl+b",
  };

  tf_input_press (PICK (keys));
}

/* GTK complains of a menu that opens before its page is laid out, which no player is quick enough
 * for. */
static void
open_menu (void)
{
  let_time_pass (A_FEW_FRAMES);
  tf_input_press ("F10");
}

static void
press_window_key (void)
{
  static const char *const keys[] = {
    "F1", "F11", "Ctrl+comma", "Ctrl+comma", "Ctrl+Shift+question", "Ctrl+o", "Ctrl+e",
  };

  tf_input_press (PICK (keys));
  let_time_pass (DIALOG_DELAY);
}

static void
use_mouse (int top, int reach)
{
  TfArea area;

  /* GTK loses count of a press that is sent to a menu as it closes. */
  tf_screen_catch_up ();
  tf_wait_until (is_ready_for_input ());
  area = tf_screen_locate (tf_screen_get_active ());

  /* Clear of the edges, where the window manager would take the pointer. */
  if (area.height > top + 2 * HEADER_HEIGHT)
    tf_input_drag (area.x + g_test_rand_int_range (16, area.width - 16),
                   area.y + g_test_rand_int_range (top, area.height - 16),
                   g_test_rand_int_range (-reach, reach + 1),
                   g_test_rand_int_range (-reach, reach + 1));
}

static void
click (void)
{
  use_mouse (16, 0);
}

static void
drag (void)
{
  use_mouse (HEADER_HEIGHT, 150);
}

/* As a screen reader can, even in the middle of something else. */
static void
activate_any (void)
{
  g_autoptr (TfWidget) window = tf_expect_widget (TF_ROLE_ANY, "Twofold 2048");
  g_autoptr (GPtrArray) widgets = tf_widget_list (window);
  const guint start = (guint) g_test_rand_int_range (0, G_MAXINT);

  for (guint i = 0; i < widgets->len; i++) {
    const TfWidget *widget = widgets->pdata[(start + i) % widgets->len];
    const TfRole role = tf_widget_get_role (widget);

    if ((role == TF_ROLE_BUTTON || role == TF_ROLE_MENU_ITEM) && tf_widget_activate (widget)) {
      let_time_pass (BUTTON_DELAY);
      return;
    }
  }
}

static void
resize (void)
{
  tf_screen_resize (tf_screen_get_active (), g_test_rand_int_range (300, 1000),
                    g_test_rand_int_range (300, 900));
}

static void
start_game (void)
{
  static const char *const games[] = {
    NEARLY_WON,
    NEARLY_OVER,
    "--size 2x2",
    "--size 2x5 --rules even",
    "--size 2x9 --rules edge",
    "--size 9x9",
    "--board '1099511627776 1099511627776 65536/32768 32768 0'",
  };

  tf_process_run ("twofold %s", PICK (games));
}

static void
play_fast (void)
{
  tf_input_push (TEN_TIMES ("LURDLD"));
}

static void
take_step (void)
{
  static const struct {
    int chance; /* In a thousand. */
    void (*take) (void);
  } steps[] = {
    { 350, press_move }, { 380, press_common_key }, { 60, press_rare_key },
    { 10, open_menu },   { 5, press_window_key },   { 130, click },
    { 40, drag },        { 8, activate_any },       { 5, resize },
    { 6, start_game },   { 6, play_fast },
  };
  int draw = g_test_rand_int_range (0, 1000);
  guint i = 0;

  while ((draw -= steps[i].chance) >= 0)
    i++;

  steps[i].take ();
}

static gboolean
is_at_board (void)
{
  tf_screen_catch_up ();
  return tf_screen_count_windows () == 1 && tf_widget_exists ("Top Tile");
}

static gboolean
steps_back_to_board (void)
{
  if (is_ready_for_input ())
    tf_input_press ("Escape");

  return is_at_board ();
}

/* Undoes whatever the steps have opened or started. A dialog that had to load comes late. */
static void
come_to_rest (void)
{
  do {
    tf_wait_until (steps_back_to_board ());

    /* The first closes any menu, and the push stops autoplay or, in a followed game, opens a page.
     */
    tf_input_press ("Escape Escape Left Escape");
    tf_player_await_idle ();
  } while (!is_at_board ());

  /* A clock on show runs on, and the library with it. */
  if (tf_widget_exists ("Best Times")) {
    tf_input_press ("Ctrl+k");
    tf_wait_until (!tf_widget_exists ("Best Times"));
  }
}

static int
add_row (void *text, int n_columns, char **values, char **names)
{
  for (int i = 0; i < n_columns; i++)
    g_string_append_printf (text, "%s%c", values[i], i + 1 < n_columns ? ' ' : '\n');

  return SQLITE_OK;
}

/* The top of the history, and every stored game, turn and record. */
static char *
describe_library (void)
{
  static const char sql[] = "SELECT *, hex(board) FROM games WHERE NOT deleted ORDER BY id;"
                            "SELECT game, part, hex(packed) FROM turns JOIN games ON game = id"
                            " WHERE NOT deleted ORDER BY game, part;"
                            "SELECT * FROM bests ORDER BY rules, height, width";
  g_autofree char *path = tf_player_build_path ("twofold/library.db");
  g_autoptr (TfWidget) history = NULL;
  g_autoptr (GPtrArray) widgets = NULL;
  GString *text = g_string_new (NULL);
  sqlite3 *db = NULL;

  tf_input_press ("Ctrl+l");
  history = tf_expect_widget (TF_ROLE_ANY, "History");
  tf_player_await_idle ();
  widgets = tf_widget_list (history);
  for (guint i = 0, rows = 0; i < widgets->len && rows < ROWS_ALWAYS_MADE; i++) {
    if (tf_widget_get_role (widgets->pdata[i]) == TF_ROLE_LIST_ITEM) {
      g_autofree char *name = tf_widget_get_name (widgets->pdata[i]);

      g_string_append_printf (text, "%s\n", name);
      rows++;
    }
  }
  tf_input_press ("Escape");
  tf_expect_shown ("Top Tile");

  g_assert_cmpint (sqlite3_open_v2 (path, &db, SQLITE_OPEN_READONLY, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, add_row, text, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  return g_string_free (text, FALSE);
}

static void
check_relaunch (void)
{
  g_autofree char *board = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  come_to_rest ();

  /* Nothing that the steps left behind may hold on to the keys. */
  tf_input_press ("Ctrl+i");
  tf_expect_shown ("Only Games Without Help");
  tf_input_press ("Escape");
  tf_expect_shown ("Top Tile");

  board = tf_read_board ();
  before = describe_library ();

  tf_player_signal (SIGTERM);
  tf_player_launch ("");
  tf_expect_board (board);
  after = describe_library ();
  g_assert_cmpstr (after, ==, before);
}

static void
test_random_steps (void)
{
  const guint n_steps = g_test_slow () ? SLOW_STEPS : QUICK_STEPS;

  /* Without the buttons that close and hide the window. */
  tf_player_set_desktop_setting ("gtk-decoration-layout=:");
  tf_player_excuse_leaks ();
  tf_player_launch (GAME);

  for (guint step = 1; step <= n_steps; step++) {
    tf_wait_until (is_ready_for_input ());
    take_step ();

    /* So steps come in bursts, with several between two frames. */
    if (g_test_rand_int_range (0, 4) == 0)
      tf_screen_catch_up ();

    if (step % STEPS_A_LAUNCH == 0 || step == n_steps) {
      check_relaunch ();
      g_test_message ("%u steps taken", step);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/random/steps", test_random_steps);

  return g_test_run ();
}
