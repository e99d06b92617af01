#pragma once

#include "tf-table-maker.h"

#include <gtk/gtk.h>

/* The line under a hint that says why or, while a small board is solved, how far that has come. */
#define TF_TYPE_HINT_LINE (tf_hint_line_get_type ())
G_DECLARE_FINAL_TYPE (TfHintLine, tf_hint_line, TF, HINT_LINE, GtkBox)

void tf_hint_line_watch (TfHintLine *self, TfTableMaker *maker);

/* The text may be NULL. */
void tf_hint_line_set_text (TfHintLine *self, const char *text);
