#pragma once

#include "tf-advisor.h"
#include "tf-lookout.h"

#include <gtk/gtk.h>

/* What is under the board: the Hint and Autoplay buttons; between them the hint, the pace of
 * autoplay, an offer to take a mistake back, or a caption; and a line that says why. Its properties
 * are the advisor, the lookout and the caption, which is any widget. */
#define TF_TYPE_ASSIST_BAR (tf_assist_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfAssistBar, tf_assist_bar, TF, ASSIST_BAR, GtkBox)

/* A later kind hides an earlier one. */
typedef enum {
  TF_NOTE_CUE,
  TF_NOTE_CHEER,
  TF_N_NOTES,
} TfNoteKind;

/* A note has the line while that has nothing else to say, and until its text is set to NULL. */
void tf_assist_bar_set_note (TfAssistBar *self, TfNoteKind kind, const char *text);

/* "Mistake · Pulls 512 out of its corner". */
char *tf_assist_bar_describe_mistake (const TfVerdict *mistake);
