#pragma once

#include <gtk/gtk.h>

GtkWindow *tf_shortcuts_dialog_new (void);
