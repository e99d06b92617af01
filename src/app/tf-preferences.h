#pragma once

#include <gtk/gtk.h>

/* Makes the program's look follow the settings from now on. */
void tf_preferences_apply (GSettings *settings);

GtkWindow *tf_preferences_new (GSettings *settings);
