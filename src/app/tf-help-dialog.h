#pragma once

#include <gtk/gtk.h>

GtkWindow *tf_help_dialog_new (void);
