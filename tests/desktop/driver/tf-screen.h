#pragma once

#include <X11/Xlib.h>
#include <glib.h>

/* The X server of the test session, and its windows as the window manager lists them. */

typedef struct {
  int x;
  int y;
  int width;
  int height;
} TfArea;

Display *tf_screen_get_display (void);
TfArea tf_screen_get_area (void);
guint tf_screen_count_windows (void);

/* The size of text in programs that start from now on. On X11 it overrides settings.ini. */
void tf_screen_set_text_percent (int percent);

/* The window that has the keyboard, or None. */
Window tf_screen_get_active (void);

TfArea tf_screen_locate (Window window);
char *tf_screen_get_title (Window window);
GPid tf_screen_get_owner (Window window);
void tf_screen_resize (Window window, int width, int height);
void tf_screen_close (Window window);

/* Returns once the active window's program has handled all input so far, or the window has gone. */
void tf_screen_catch_up (void);
