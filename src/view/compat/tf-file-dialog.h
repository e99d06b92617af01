#pragma once

#include <gtk/gtk.h>

/* Asks for a file to save under a suggested name or, with no name, for one to open. A window shows
 * one at a time. It stands in for GtkFileDialog (GTK 4.10). */
void tf_file_dialog_choose_async (GtkWindow *parent, const char *title, const char *name,
                                  GAsyncReadyCallback callback, gpointer user_data);

/* Returns NULL if none was chosen, or the parent has closed. */
GFile *tf_file_dialog_choose_finish (GtkWindow *parent, GAsyncResult *result);
