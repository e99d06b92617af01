#pragma once

#include <glib-object.h>

/* The time that a game has taken. It keeps no timer, so it costs nothing until it is read.
 *
 * Properties:
 *
 *   shown      the player wants to see it; it runs either way, since every move gets a time
 *   paused     the player has put the board out of sight, which needs the clock to be shown
 *   on-screen  the game is where the player can see it
 *   running    its game is under way, on the screen and not paused; read-only
 */
#define TF_TYPE_CLOCK (tf_clock_get_type ())
G_DECLARE_FINAL_TYPE (TfClock, tf_clock, TF, CLOCK, GObject)

TfClock *tf_clock_new (void);

guint64 tf_clock_get_ms (TfClock *self);
gboolean tf_clock_is_running (TfClock *self);
gboolean tf_clock_is_shown (TfClock *self);

gboolean tf_clock_is_paused (TfClock *self);
void tf_clock_set_paused (TfClock *self, gboolean paused);

/* Both are for its game. That is under way from the first move until it is over. */
void tf_clock_set_under_way (TfClock *self, gboolean under_way);
void tf_clock_stop_at (TfClock *self, guint64 ms);
