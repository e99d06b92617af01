#pragma once

#include <gtk/gtk.h>

/* A rate of play between buttons for slower and faster. Its properties, which are only set:
 *
 *   rate     moves a second; 0 is as fast as can be
 *   actions  the prefix of the actions "slower" and "faster"
 */
#define TF_TYPE_SPEED_CONTROL (tf_speed_control_get_type ())
G_DECLARE_FINAL_TYPE (TfSpeedControl, tf_speed_control, TF, SPEED_CONTROL, GtkBox)
