#pragma once

#include <gtk/gtk.h>

/* The dialogs that are only read. */

GtkWindow *tf_help_dialog_new (void);
GtkWindow *tf_shortcuts_dialog_new (void);
GtkWindow *tf_about_dialog_new (void);
