#pragma once

#include "tf-input.h"
#include "tf-process.h"
#include "tf-widget.h"

/* What a player does with the game. One game runs at a time. */

/* From now on the game finds no stored games or settings. */
void tf_player_start_afresh (void);

/* Adds a test that starts afresh. A game that it leaves running must
 * then end cleanly, which shows up any warning or, in a sanitized build, leak. */
void tf_player_add_test (const char *path, GTestFunc test);

/* Starts `twofold` with these options. A launch also waits until its window has the keyboard. */
void tf_player_spawn (const char *options);
void tf_player_launch (const char *options);

/* Starts a game with these options in the running window, and waits until it shows. */
void tf_player_start_game (const char *options);

GPid tf_player_get_pid (void);
void tf_player_assert_running (void);

/* Waits for the game to end, which it must do with success. */
void tf_player_await_exit (void);

/* Ends it with Ctrl+Q, and launches it with no options. */
void tf_player_relaunch (void);

/* Sends it a signal, and waits for it to end. */
void tf_player_signal (int signal);

/* Waits until the game has finished all that it was doing, on every thread. */
void tf_player_await_idle (void);

/* Once it is idle, starts to listen as a screen reader does. The board must have the focus. */
void tf_player_listen (void);

/* Presses keys that open a dialog, and waits until that has the keyboard. */
void tf_player_open_dialog (const char *keys);

/* Presses keys that close a dialog, and waits until the game's window has the keyboard. */
void tf_player_close_dialog (const char *keys);

/* Waits for a file chooser, and gives it that path. */
void tf_player_choose_file (const char *path);

/* Where a widget of the active window is on the screen, once it has come to rest. */
TfArea tf_player_locate (TfRole role, const char *pattern);

/* Clicks a widget, or a button, with the mouse. */
void tf_player_click_on (TfRole role, const char *pattern);
#define tf_player_click(pattern) tf_player_click_on (TF_ROLE_BUTTON, pattern)

/* Has a widget do what a click would, wherever it is: in a menu, or scrolled out of sight. */
void tf_player_activate (TfRole role, const char *pattern);

/* A path in the test's data folder. */
char *tf_player_build_path (const char *name);

/* Writes a file there, making any folders, and returns its path. */
char *tf_player_write_file (const char *name, const char *contents);

/* Saves a game as a file there with `twofold-cli play`, and returns its path. */
char *tf_player_write_game (const char *name, const char *options, const char *moves);

/* Gives GTK a setting of the desktop, like "gtk-font-name=Sans 9", in place of the one before. */
void tf_player_set_desktop_setting (const char *line);

/* From now on the game speaks the pseudo-locale, in which no word has a plain Latin letter. */
void tf_player_use_pseudo_locale (void);

/* Makes the active window no larger than that, as far as it allows. */
void tf_player_shrink (int width, int height);

/* GTK leaks in its file chooser and X11 clipboard, and has no symbols to excuse just that by. */
void tf_player_excuse_leaks (void);

/* For a test that meets a leak in leaks.supp which only a whole stack tells from ours. It is slow.
 */
void tf_player_trace_leaks (void);

void tf_player_set_setting (const char *key, const char *value);
char *tf_player_get_clipboard (void);
void tf_player_set_clipboard (const char *type, const char *text);
