#pragma once

#include <gtk/gtk.h>

GtkWindow *tf_about_dialog_new (void);
