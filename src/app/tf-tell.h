#pragma once

#include <adwaita.h>

/* Ways to tell the player something, in the window that holds the widget. All text is plain. Once
 * that window has closed they do nothing. */

void tf_tell_toast (GtkWidget *widget, const char *text);

/* A toast with a button, which runs an action on the game with that id. */
void tf_tell_offer (GtkWidget *widget, const char *text, const char *button, const char *action,
                    gint64 id);

/* Returns whether there is an error. A cancelled task is one, but goes untold, and the widget is
 * not touched: so a callback may begin with this even if its owner has gone. */
gboolean tf_tell_error (GtkWidget *widget, const char *heading, const GError *error);
