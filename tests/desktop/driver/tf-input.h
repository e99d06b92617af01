#pragma once

#include <glib.h>

/* Real key and mouse events, which the X server delivers as it would a person's. */

/* Presses keys one after another: "Left Up Ctrl+Shift+z". A key is an X keysym name, or "#25" for
 * the key with that code, whatever the layout prints on it. */
void tf_input_press (const char *keys);

/* Presses an arrow key for each of the letters L, U, R and D. */
void tf_input_push (const char *moves);

void tf_input_point (int x, int y);
void tf_input_hold_button (gboolean down);
void tf_input_click (int x, int y);
void tf_input_drag (int x, int y, int dx, int dy);

/* Scrolls towards the left, top, right or bottom of a page: L, U, R or D. */
void tf_input_scroll (char letter, guint clicks);

/* Makes the mouse a touchpad, or a mouse again, for programs that are started from now on. */
void tf_input_set_touchpad (gboolean touchpad);

/* Takes what setxkbmap does: "fr", or "us,ru". The last of several is the one in use. */
void tf_input_set_layout (const char *layout);
